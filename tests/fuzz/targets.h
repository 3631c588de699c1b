/// The fuzz targets. Each returns, whatever the input, unless it has found a fault.
#pragma once

#include <string_view>

/// `name` is "scanner", "xref", "encryption" or "envelope".
void runFuzzTarget(std::string_view name, std::string_view input);
