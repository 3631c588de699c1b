#include "syntax/predictor.h"

#include "base/bytes.h"
#include "base/faults.h"

#include <algorithm>
#include <cstdlib>

namespace featherlock {
namespace {

enum RowKind : char { Unpredicted, Sub, Up, Average, Paeth };

int prediction(char kind, int left, int above, int corner) {
    switch (kind) {
    case Unpredicted:
        return 0;
    case Sub:
        return left;
    case Up:
        return above;
    case Average:
        return (left + above) / 2;
    case Paeth:
        return std::min({left, above, corner}, [guess = left + above - corner](int a, int b) {
            return std::abs(guess - a) < std::abs(guess - b);
        });
    default:
        throw Malformed(Code::StreamUndecodable);
    }
}

} // namespace

std::string undoPrediction(std::string_view predicted, std::size_t columns) {
    const std::size_t count = predicted.size() / (columns + 1);
    std::string rows(count * columns, '\0');
    for (std::size_t y = 0; y < count; ++y) {
        const char* in = predicted.data() + y * (columns + 1);
        std::uint8_t* row = asBytes(rows.data()) + y * columns;
        int left = 0;
        int corner = 0;
        for (std::size_t x = 0; x < columns; ++x) {
            const int above = y == 0 ? 0 : (row - columns)[x];
            row[x] = static_cast<std::uint8_t>(in[x + 1] + prediction(in[0], left, above, corner));
            left = row[x];
            corner = above;
        }
    }
    return rows;
}

std::string predictRows(std::string_view rows, std::size_t columns) {
    std::string predicted;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i % columns == 0)
            predicted += char{Up};
        predicted += static_cast<char>(rows[i] - (i < columns ? 0 : rows[i - columns]));
    }
    return predicted;
}

} // namespace featherlock
