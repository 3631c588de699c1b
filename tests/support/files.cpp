#include "files.h"

#include <QDir>
#include <QFile>

QString sourceFile(const QString& relativePath) {
    return QStringLiteral(FEATHERLOCK_SOURCE_DIR "/") + relativePath;
}

QStringList sourceFiles(const QString& folder, const QString& pattern) {
    QStringList paths;
    for (const QFileInfo& file : QDir(sourceFile(folder)).entryInfoList({pattern}, QDir::Files))
        paths << file.filePath();
    return paths;
}

QByteArray readFile(const QString& path) {
    INFO("reading " << path.toStdString());
    QFile file(path);
    REQUIRE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    REQUIRE(file.open(QIODevice::WriteOnly));
    REQUIRE(file.write(bytes) == bytes.size());
}

QString Scratch::put(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QString Scratch::listing() const {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    return QDir(path()).entryList(everything, QDir::Name).join(u' ');
}
