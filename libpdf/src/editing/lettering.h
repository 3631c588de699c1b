#pragma once

#include "editing/update.h"
#include "envelope/typesetting.h"

#include <QPointF>

#include <span>

namespace featherlock::editing {

/// Gives an update Type 3 fonts with just the letters that it shows. A form's own fonts are often
/// missing from it, or lack the letters of other scripts.
class Lettering {
public:
    explicit Lettering(Update& update) : update_(update) {}

    /// The /Resources of whatever holds the result of `show`.
    std::string resources();
    /// Operators that show a line from a point on its baseline.
    std::string show(std::span<const envelope::Cluster> line, double size, QPointF start);
    /// Adds the fonts.
    void finish();

private:
    std::string fontOf(const std::vector<envelope::Cluster>& clusters);

    Update& update_;
    ObjectId resources_;
    std::vector<envelope::Cluster> clusters_;
};

} // namespace featherlock::editing
