/// Each study fills in its report's tables and answer.
#pragma once

#include "bench/benchmark.h"
#include "bench/session.h"

namespace featherlock::bench {

void runPdfStudy(const Request& request, Session& session, Report& report);
void runCipherStudy(Session& session, Report& report);
void runClassicStudy(Session& session, Report& report);
void runPipoStudy(Session& session, Report& report);

} // namespace featherlock::bench
