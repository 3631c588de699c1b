#include "draft.h"

#include <random>

QByteArray SpelledObjects::add(const QByteArray& value) {
    objects_ << value;
    return QByteArray::number(objects_.size()) + " 0 R";
}

QByteArray SpelledObjects::addStream(const QByteArray& data, const QByteArray& entries) {
    return add("<<" + entries + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" +
               data + "\nendstream");
}

QByteArray SpelledObjects::asFile(const QByteArray& trailerEntries) const {
    const QByteArray size = QByteArray::number(objects_.size() + 1);
    QByteArray file = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects_.size(); ++i) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(i + 1) + " 0 obj\n" + objects_[i] + "\nendobj\n";
    }
    return file + table + "trailer\n<</Size " + size + "/Root 1 0 R" + trailerEntries +
           ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

Draft::Draft() {
    objects_ = {"", "<</Type/Pages/Count 1/Kids[3 0 R]>>",
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Resources<<>>>>"};
}

QByteArray Draft::finish(const QByteArray& trailerEntries) {
    QByteArray references;
    for (qsizetype number = 4; number <= objects_.size(); ++number)
        references += QByteArray::number(number) + " 0 R ";
    objects_[0] = "<</Type/Catalog/Pages 2 0 R/Extra[" + references + "]>>";
    return asFile(trailerEntries);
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
