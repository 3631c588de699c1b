#include "draft.h"

#include <random>

QByteArray Draft::add(const QByteArray& value) {
    objects_ << value;
    const QByteArray reference = QByteArray::number(objects_.size() + 3) + " 0 R";
    references_ += reference + ' ';
    return reference;
}

QByteArray Draft::addStream(const QByteArray& data, const QByteArray& entries) {
    return add("<<" + entries + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" +
               data + "\nendstream");
}

QByteArray Draft::finish(const QByteArray& trailerEntries) const {
    const QByteArrayList all =
        QByteArrayList{"<</Type/Catalog/Pages 2 0 R/Extra[" + references_ + "]>>",
                       "<</Type/Pages/Count 1/Kids[3 0 R]>>",
                       "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Resources<<>>>>"} +
        objects_;
    const QByteArray size = QByteArray::number(all.size() + 1);
    QByteArray file = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < all.size(); ++i) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(i + 1) + " 0 obj\n" + all[i] + "\nendobj\n";
    }
    return file + table + "trailer\n<</Size " + size + "/Root 1 0 R" + trailerEntries +
           ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

QByteArray Draft::holding(const QByteArray& data) {
    Draft draft;
    draft.addStream(data);
    return draft.finish();
}

QByteArray noise(qsizetype size, quint32 seed) {
    std::mt19937 random(seed);
    std::vector<quint32> words(std::size_t(size) / 4 + 1);
    std::generate(words.begin(), words.end(), std::ref(random));
    return {reinterpret_cast<const char*>(words.data()), size};
}
