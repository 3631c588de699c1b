#include "pdf_builder.h"

QByteArray PdfBuilder::addPage(const QByteArray& content, const QByteArray& entries) {
    pages_ << add("<</Type/Page/Parent 2 0 R/Contents " + addStream(content) + entries + ">>");
    return pages_.last();
}

QByteArray PdfBuilder::addFile(const QByteArray& name, const QByteArray& data) {
    return add("<</Type/Filespec/F(" + name + ")/EF<</F " + addStream(data, "/Type/EmbeddedFile") +
               ">>>>");
}

QByteArray PdfBuilder::finish(const QByteArray& catalogEntries, const QByteArray& info) {
    objects_[0] = "<</Type/Catalog/Pages 2 0 R" + catalogEntries + ">>";
    objects_[1] = "<</Type/Pages/MediaBox[0 0 400 500]/Resources<</Font<</F<</Type/Font"
                  "/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>/Count " +
                  QByteArray::number(pages_.size()) + "/Kids[" + pages_.join(' ') + "]>>";
    return asFile("/Info " + add("<<" + info + ">>"));
}

QByteArray PdfBuilder::lines(const QByteArrayList& texts) {
    return "BT/F 20 Tf 30 TL 50 430 Td(" + texts.join(")'(") + ")' ET\n";
}
