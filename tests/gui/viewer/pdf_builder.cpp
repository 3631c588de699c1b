#include "pdf_builder.h"

QByteArray PdfBuilder::add(const QByteArray& object) {
    objects_ << object;
    return QByteArray::number(objects_.size()) + " 0 R";
}

QByteArray PdfBuilder::addStream(const QByteArray& data, const QByteArray& entries) {
    return add("<<" + entries + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" +
               data + "\nendstream");
}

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
    const QByteArray infoReference = add("<<" + info + ">>");
    const QByteArray size = QByteArray::number(objects_.size() + 1);
    QByteArray file = "%PDF-1.7\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects_.size(); ++i) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(i + 1) + " 0 obj\n" + objects_[i] + "\nendobj\n";
    }
    return file + table + "trailer\n<</Size " + size + "/Root 1 0 R/Info " + infoReference +
           ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

QByteArray PdfBuilder::lines(const QByteArrayList& texts) {
    return "BT/F 20 Tf 30 TL 50 430 Td(" + texts.join(")'(") + ")' ET\n";
}
