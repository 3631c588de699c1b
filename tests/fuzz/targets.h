/// The fuzz targets. Each returns, whatever the input, unless it has found a fault.
#pragma once

#include <string_view>

/// `name` is that of a folder of inputs/.
void runFuzzTarget(std::string_view name, std::string_view input);
