/// Comes before libqpdf's headers, by way of the CMake target `qpdf-library`.
#pragma once

#include <qpdf/DLL.h>

#include <vector>

// In C++20 a vector's destructor is constexpr, so Clang instantiates it inside libqpdf 11's class
// JSON, while that is incomplete. Only libqpdf's own code ever touches that private vector.
#if defined(__clang__) && QPDF_MAJOR_VERSION == 11
class JSON;
template <>
class std::vector<JSON> {
public:
    vector();
    ~vector();

private:
    JSON* ends_[3];
};
#endif
