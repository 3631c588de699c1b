#include "flow/condition.h"

#include "base/faults.h"

namespace featherlock {

Condition conditionOf(const Layout& layout, const ObjectIndex& document) {
    Condition condition;
    if (layout.strayBytes != 0) {
        condition.notices << Text::tr("%1 bytes before or after the PDF are not part of it, and "
                                      "were left out.")
                                 .arg(layout.strayBytes);
        condition.reasonToKeepInput = Text::tr("it holds other bytes beside the PDF");
    }
    if (layout.xref.inheritsEncryption) {
        condition.notices << Text::tr(
            "A program that took no notice of the encryption has added to "
            "the file. Check what it added.");
        condition.reasonToKeepInput = Text::tr("part of it may not have been encrypted");
    }
    if (!document.loss.isEmpty()) {
        condition.loss = document.loss;
        condition.notices << Text::tr(
                                 "The file is damaged (%1). This is what could be read, and it "
                                 "may not be all. Keep the original.")
                                 .arg(document.loss);
        condition.reasonToKeepInput = Text::tr("it is damaged");
    } else if (!document.damage.isEmpty()) {
        condition.repaired = true;
        condition.notices << Text::tr(
                                 "The file was damaged (%1), and has been repaired. Look through "
                                 "the result before you discard the original.")
                                 .arg(document.damage);
        condition.reasonToKeepInput = Text::tr("it had to be repaired");
    }
    return condition;
}

void requireWhole(const Condition& condition) {
    if (!condition.loss.isEmpty())
        throw Error(Cause::Damaged,
                    Text::tr("The file is damaged (%1), so a new one could lack part of it. Get "
                             "another copy, or decrypt it to save what can be read.")
                        .arg(condition.loss));
}

} // namespace featherlock
