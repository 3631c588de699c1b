#pragma once

#include "envelope/typesetting.h"

#include <podofo/podofo.h>

namespace featherlock::envelope {

/// A Type 3 font with one glyph for each cluster of a paragraph. It holds only those outlines,
/// whatever kinds of font they came from, and each glyph maps back to its text.
class NoteFont {
public:
    explicit NoteFont(const Paragraph& paragraph);

    PoDoFo::PdfReference addTo(PoDoFo::PdfVecObjects& objects) const;
    /// A line of the paragraph, as a hexadecimal string in this font.
    std::string spell(const std::vector<Cluster>& line) const;

private:
    /// Code 0 is not used.
    char codeOf(const Cluster& cluster) const;

    std::vector<Cluster> clusters_;
};

} // namespace featherlock::envelope
