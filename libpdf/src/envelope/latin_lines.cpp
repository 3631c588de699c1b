#include "envelope/latin_lines.h"

#include "text/helvetica.h"

#include <QStringList>

namespace featherlock::envelope {

std::optional<std::vector<std::string>> latinLines(const QString& text, Face face, int lineWidth) {
    if (face == Face::Fixed)
        return {};
    const text::SystemFont latin = text::fontFromBytes(latinFontFile(face));
    const auto advanceOf = [&](char32_t character) {
        hb_codepoint_t glyph = 0;
        hb_font_get_nominal_glyph(latin.font.get(), character, &glyph);
        return hb_font_get_glyph_h_advance(latin.font.get(), glyph);
    };

    std::vector<std::string> lines;
    int used = 0;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        std::string codes;
        int width = 0;
        for (const QChar character : word) {
            const auto winAnsi = text::helveticaGlyph({&character, 1}); // It has the same codes.
            if (!winAnsi || !latin.has(character.unicode()))
                return {};
            codes += winAnsi->code;
            width += advanceOf(character.unicode());
        }
        if (width > lineWidth)
            return {};
        used += advanceOf(U' ') + width;
        if (lines.empty() || used > lineWidth) {
            lines.push_back(codes);
            used = width;
        } else {
            lines.back() += ' ' + codes;
        }
    }
    return lines;
}

} // namespace featherlock::envelope
