#include "envelope/cover_note.h"

#include "base/faults.h"

#include <algorithm>
#include <mutex>

namespace featherlock::envelope {
namespace {

constexpr int maxNoteCharacters = 200;
constexpr std::size_t maxNoteLines = 7;

void requireOneShortLine(const QString& note) {
    const QList<uint> characters = note.left(2 * maxNoteCharacters + 1).toUcs4();
    if (characters.size() > maxNoteCharacters)
        throw Error({Code::CoverNoteTooLong, maxNoteCharacters});
    const auto isControl = [](char32_t character) {
        const QChar::Category category = QChar::category(character);
        return category == QChar::Other_Control || category == QChar::Separator_Line ||
               category == QChar::Separator_Paragraph;
    };
    if (!note.isValidUtf16() || std::any_of(characters.begin(), characters.end(), isControl))
        throw Error(Code::CoverNoteNotOneLine);
}

} // namespace

text::Paragraph typesetNote(const QString& note) {
    // A batch asks for the same note with each file.
    static std::mutex mutex;
    static QString lastNote;
    static text::Paragraph last;
    const std::lock_guard lock(mutex);
    if (note != lastNote) {
        requireOneShortLine(note);
        text::Paragraph paragraph = text::typeset(note, noteWidth * 1000 / noteTypeSize);
        if (paragraph.lines.size() > maxNoteLines)
            throw Error({Code::CoverNoteTooTall, maxNoteLines});
        last = std::move(paragraph);
        lastNote = note;
    }
    return last;
}

} // namespace featherlock::envelope
