/// Takes a conversion to its destination: a new file, the input's own place, or memory.
#pragma once

#include "operations/conversion.h"
#include "operations/held_file.h"

namespace featherlock {

/// A request's input, open for reading.
struct Original {
    explicit Original(const QString& path);
    /// The caller keeps the bytes alive.
    explicit Original(const QByteArray& document);
    explicit Original(const HeldFile& open) : bytes(open.file), file(open.file), held(&open) {}

    /// Throws if the file has been written to since it was opened.
    void requireUnchanged() const;

    SourcePtr bytes;
    std::shared_ptr<InputFile> file; ///< Null for a document in memory.
    const HeldFile* held = nullptr;  ///< What keeps `file` open beyond the request, if anything.
};

Gate::Original fateOfOriginal(const Destination& destination);

using Prepare = std::function<Conversion(Gate&, OperationContext&)>;

/// `prepare` is called only once it is known that the output can be made. An edit counts as
/// `Verb::Change`.
Outcome saveConversion(const Original& original, Verb verb, const Prepare& prepare,
                       const Destination& destination, const Consent& consent,
                       const Control& control);

} // namespace featherlock
