#include "samples.h"

#include <array>
#include <cmath>
#include <random>
#include <string_view>

namespace featherlock::bench {
namespace {

void appendSample(Bytes& bytes, DataKind kind, std::mt19937& random) {
    static constexpr std::array<std::string_view, 8> words{"the ",   "party ", "shall ",  "pay ",
                                                           "every ", "month ", "notice ", "of "};
    const std::size_t at = bytes.size();
    const auto noise = std::uint32_t(random());
    const auto appendLowBytes = [&](std::uint32_t value, int count) {
        for (int i = 0; i < count; ++i)
            bytes.push_back(std::uint8_t(value >> 8 * i));
    };
    switch (kind) {
    case DataKind::Text:
        for (const char letter : words.at(noise % words.size()))
            bytes.push_back(std::uint8_t(letter));
        break;
    case DataKind::Image:
        appendLowBytes(std::uint32_t(at % 512 / 4 + at / 512 + noise % 4), 1);
        break;
    case DataKind::Audio:
        appendLowBytes(std::uint32_t(std::lround(9000 * std::sin(double(at) / 32))) + noise % 64,
                       2);
        break;
    case DataKind::Video:
        appendLowBytes(noise, 4);
        break;
    case DataKind::Sparse:
        appendLowBytes(noise % 32 == 0 ? noise >> 8 : 0, 1);
        break;
    }
}

/// Numbers objects from 1 in the order they are added.
class SampleWriter {
public:
    int next() const { return count_ + 1; }
    static QByteArray reference(int number) { return QByteArray::number(number) + " 0 R "; }

    QByteArray add(const QByteArray& body) {
        table_ += QByteArray::number(bytes_.size()).rightJustified(10, '0') + " 00000 n \n";
        bytes_ += QByteArray::number(++count_) + " 0 obj\n" + body + "\nendobj\n";
        return reference(count_);
    }

    QByteArray addStream(const QByteArray& entries, const QByteArray& data) {
        return add("<<" + entries + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" +
                   data + "\nendstream");
    }

    QByteArray finish(const QByteArray& catalog) {
        const QByteArray size = QByteArray::number(next()),
                         start = QByteArray::number(bytes_.size());
        return bytes_ + "xref\n0 " + size + "\n0000000000 65535 f \n" + table_ +
               "trailer\n<</Size " + size + "/Root " + catalog + ">>\nstartxref\n" + start +
               "\n%%EOF\n";
    }

private:
    QByteArray bytes_ = "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n";
    QByteArray table_;
    int count_ = 0;
};

QByteArray sampleBytes(DataKind kind, std::size_t size) {
    const Bytes bytes = sampleData(kind, size);
    return {reinterpret_cast<const char*>(bytes.data()), qsizetype(size)};
}

} // namespace

Bytes sampleData(DataKind kind, std::size_t size) {
    std::mt19937 random;
    Bytes bytes;
    while (bytes.size() < size)
        appendSample(bytes, kind, random);
    bytes.resize(size);
    return bytes;
}

QByteArray samplePdf(int megabytes) {
    constexpr int links = 5, objectsInPage = 3 + links;
    const int pages = 20 * megabytes;
    const QByteArray pixels = sampleBytes(DataKind::Video, 220 * 217);
    const QByteArray text = sampleBytes(DataKind::Text, 1200);
    QByteArray drawing = "q 400 0 0 400 100 60 cm/I Do Q BT/F 11 Tf 14 TL 50 800 Td";
    for (qsizetype at = 0; at < text.size(); at += 80)
        drawing += '(' + text.mid(at, 80) + ")'";

    SampleWriter pdf;
    const QByteArray font = pdf.add("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>");
    const QByteArray tree = SampleWriter::reference(pdf.next() + pages * objectsInPage);
    QByteArray kids;
    for (int page = 0; page < pages; ++page) {
        const QByteArray picture = pdf.addStream(
            "/Subtype/Image/Width 220/Height 217/ColorSpace/DeviceGray/BitsPerComponent 8", pixels);
        const QByteArray contents = pdf.addStream({}, drawing + "ET");
        QByteArray annotations;
        for (int link = 0; link < links; ++link)
            annotations += pdf.add("<</Type/Annot/Subtype/Link/Rect[50 20 200 40]/A<</S/URI/URI"
                                   "(https://example.org/" +
                                   QByteArray::number(pdf.next()) + ")>>>>");
        kids += pdf.add("<</Type/Page/Parent " + tree +
                        "/MediaBox[0 0 595 842]/Resources<</Font<</F " + font + ">>/XObject<</I " +
                        picture + ">>>>/Contents " + contents + "/Annots[" + annotations + "]>>");
    }
    pdf.add("<</Type/Pages/Count " + QByteArray::number(pages) + "/Kids[" + kids + "]>>");
    return pdf.finish(pdf.add("<</Type/Catalog/Pages " + tree + ">>"));
}

} // namespace featherlock::bench
