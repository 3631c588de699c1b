#include "editing/lettering.h"

#include "editing/pages.h"

#include <algorithm>

namespace featherlock::editing {
namespace {

/// Code 0 is not used.
constexpr std::ptrdiff_t lettersInFont = 255;

} // namespace

std::string Lettering::resources() {
    if (resources_.number == 0)
        resources_ = update_.reserve();
    return resources_.reference();
}

std::string Lettering::show(std::span<const envelope::Cluster> line, double size, QPointF start) {
    std::string text = "BT " + spellNumbers({start.x(), start.y()}) + "Td";
    std::ptrdiff_t font = -1;
    for (const envelope::Cluster& cluster : line) {
        const std::ptrdiff_t index = std::ranges::find(clusters_, cluster) - clusters_.begin();
        if (index == std::ssize(clusters_))
            clusters_.push_back(cluster);
        if (std::exchange(font, index / lettersInFont) != index / lettersInFont)
            text += "/F" + std::to_string(font) + ' ' + spellNumbers({size}) + "Tf";
        text += hexString(std::string(1, static_cast<char>(index % lettersInFont + 1))) + "Tj";
    }
    return text + " ET\n";
}

void Lettering::finish() {
    if (resources_.number == 0)
        return;
    std::string fonts;
    for (std::ptrdiff_t first = 0; first < std::ssize(clusters_); first += lettersInFont) {
        const std::ptrdiff_t end = std::min(first + lettersInFont, std::ssize(clusters_));
        fonts += "/F" + std::to_string(first / lettersInFont) + ' ' +
                 fontOf({clusters_.begin() + first, clusters_.begin() + end});
    }
    update_.put(resources_, "<</Font<<" + fonts + ">>>>");
}

std::string Lettering::fontOf(const std::vector<envelope::Cluster>& clusters) {
    std::string procedures;
    std::string names;
    std::string widths;
    int code = 0;
    for (const envelope::Cluster& cluster : clusters) {
        const std::string name = "/c" + std::to_string(++code);
        const std::string width = std::to_string(cluster.width) + ' ';
        procedures +=
            name + ' ' + update_.addStream({}, width + "0 d0\n" + cluster.outline).reference();
        names += name;
        widths += width;
    }
    return update_
        .add("<</Type/Font/Subtype/Type3/FontBBox[0 0 0 0]/FontMatrix[.001 0 0 .001 0 0]"
             "/CharProcs<<" +
             procedures + ">>/Encoding<</Differences[1" + names + "]>>/FirstChar 1/LastChar " +
             std::to_string(code) + "/Widths[" + widths + "]/ToUnicode " +
             update_.addStream({}, envelope::unicodeMap(clusters)).reference() + ">>")
        .reference();
}

} // namespace featherlock::editing
