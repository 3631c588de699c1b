#include "batch_test.h"

#include <QDirIterator>
#include <QTableView>

namespace guitest {

Desk::Desk() {
    startAfresh();
}

QStringList Desk::contents() const {
    QStringList names;
    QDirIterator files(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext())
        names << QDir(folder_.path()).relativeFilePath(files.next());
    names.sort();
    return names;
}

QString Desk::plainPdf(const QString& name) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), readFile(sourceFile("resources/sample.pdf")));
    return path(name);
}

QString Desk::signedPdf(const QString& name) const {
    writeFile(path(name), readFile(sourceFile("tests/cases/signed.pdf")));
    return path(name);
}

QString Desk::encryptedPdf(const QString& name, Protection protection) const {
    protection.kdfMemoryMib = Protection::leastKdfMemoryMib;
    encrypt({sourceFile("resources/sample.pdf"), path(name)}, protection);
    return path(name);
}

bool Desk::opens(const QString& name, const Credentials& credentials) const {
    try {
        QByteArray plain;
        decryptBytes(readFile(path(name)), plain, credentials);
        return plain.startsWith("%PDF");
    } catch (const Error& error) {
        UNSCOPED_INFO(error.what());
        return false;
    }
}

bool Desk::opens(const QString& name, const QString& password) const {
    return opens(name, passwordCredentials(password));
}

Protection lockedWith(const QString& password) {
    Protection protection;
    protection.userPassword = Password(password);
    return protection;
}

Credentials passwordCredentials(const QString& password) {
    return {Password(password), {}};
}

QStringList column(const QWidget* parent, BatchModel::Column which) {
    const QAbstractItemModel* model = child<QTableView>(parent, "files")->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, which).data().toString();
    return cells;
}

QStringList statuses(const QWidget* parent) {
    UNSCOPED_INFO(column(parent, BatchModel::DetailsColumn).join('\n').toStdString());
    return column(parent, BatchModel::StatusColumn);
}

QString details(const QWidget* parent, int row) {
    return column(parent, BatchModel::DetailsColumn).value(row);
}

void waitUntilIdle(const BatchTab& tab) {
    REQUIRE(waitUntil([&] { return !tab.busy(); }));
}

void runBatch(const BatchTab& tab) {
    press(&tab, "start");
    waitUntilIdle(tab);
}

} // namespace guitest
