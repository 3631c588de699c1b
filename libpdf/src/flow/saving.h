/// Takes a conversion to its output: a new file, the input's own place, or memory.
#pragma once

#include "flow/conversion.h"
#include "flow/held_file.h"

namespace featherlock {

using Prepare = std::function<Conversion(const SourcePtr&, VerbCall&)>;

struct Saving {
    Files files;
    bool outputIsPlain = false;
};

/// In place, if there is no output or it is the input by the same name.
Saving savingOver(Files files);

/// `prepare` is called only once it is known that the output can be made.
Outcome convertFile(const Saving& saving, const Prepare& prepare, const Control& control);
/// The same for an input that is open already.
Outcome convertFile(const HeldFile& input, const Saving& saving, const Prepare& prepare,
                    const Control& control);

/// The caller keeps the bytes alive.
SourcePtr sourceOfBytes(const QByteArray& bytes);

Outcome convertBytes(const QByteArray& input, QByteArray& output, const Prepare& prepare,
                     const Control& control);

} // namespace featherlock
