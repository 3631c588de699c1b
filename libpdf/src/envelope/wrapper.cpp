#include "envelope/wrapper.h"

#include "base/bytes.h"

#include <mutex>

namespace featherlock::envelope {
namespace {

/// Made once for a whole batch, and by one thread at a time, which PoDoFo needs.
std::shared_ptr<const Cover> sharedCover(const QString& note) {
    static std::mutex mutex;
    static QString lastNote;
    static std::shared_ptr<const Cover> last;
    const std::lock_guard lock(mutex);
    if (!last || note != lastNote) {
        last = std::make_shared<Cover>(makeCover(note));
        lastNote = note;
    }
    return last;
}

} // namespace

void finishWrapper(FileWriter& writer, const QString& note) {
    const std::shared_ptr<const Cover> cover = sharedCover(note);
    for (const Cover::Part& part : cover->parts) {
        if (part.data)
            writer.stream(part.id, Dictionary(part.text).entriesWithout({"Length"}), *part.data);
        else
            writer.value(part.id, part.text);
    }
    const std::string id = hexString(randomBytes(16));
    writer.finishWithTable(cover->trailerEntries + "/ID[" + id + id + ']');
}

} // namespace featherlock::envelope
