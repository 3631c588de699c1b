/// Forms that are short enough to spell out.
#pragma once

#include "support/draft.h"

#include <QString>

/// One page. The catalog is object 1, the page 3, and `more` are numbered from 4.
struct OnePageForm : SpelledObjects {
    OnePageForm(const QByteArray& catalog, const QByteArray& annotations,
                const QByteArrayList& more) {
        objects_ = {"<</Type/Catalog/Pages 2 0 R" + catalog + ">>",
                    "<</Type/Pages/Count 1/Kids[3 0 R]>>",
                    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 500]/Resources<<>>/Annots[" +
                        annotations + "]>>"};
        objects_ << more;
    }

    QByteArray bytes() const { return asFile({}); }
};

inline const QByteArray textBox = "/Type/Annot/Subtype/Widget/Rect[20 400 220 420]";
inline const QByteArray stickyNote = "/Type/Annot/Subtype/Text/Rect[20 20 40 40]";

/// The fields `a` and `b` and a note, under a signature whose /ByteRange covers the whole file.
inline QByteArray signedForm(bool usageRightsOnly, const QByteArray& contents = "<00>") {
    const QByteArray room = "/ByteRange[" + QByteArray(30, ' ');
    QByteArray file =
        OnePageForm(usageRightsOnly ? "/AcroForm<</Fields[4 0 R 5 0 R]>>/Perms<</UR3 7 0 R>>"
                                    : "/AcroForm<</Fields[4 0 R 5 0 R 8 0 R]>>",
                    "4 0 R 5 0 R 6 0 R",
                    {"<<" + textBox + "/FT/Tx/T(a)/V(CANARY signed)>>",
                     "<<" + textBox + "/FT/Tx/T(b)>>",
                     "<<" + stickyNote + "/Contents(Signed note)>>",
                     "<</Type/Sig" + room + "]/Contents" + contents + ">>",
                     usageRightsOnly ? "null" : "<</FT/Sig/T(s)/V 7 0 R>>"})
            .bytes();
    const qsizetype gap = file.indexOf(contents);
    const qsizetype end = gap + contents.size();
    const QString range = QString("/ByteRange[0 %1 %2 %3").arg(gap).arg(end).arg(file.size() - end);
    return file.replace(room, range.toLatin1().leftJustified(room.size()));
}
