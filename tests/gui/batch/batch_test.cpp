#include "batch_test.h"

#include <featherlock/sending.h>

#include <QDirIterator>
#include <QTableView>

namespace guitest {

BatchFixture::BatchFixture() {
    startAfresh();
}

QStringList BatchFixture::contents() const {
    QStringList names;
    QDirIterator files(folder_.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext())
        names << QDir(folder_.path()).relativeFilePath(files.next());
    names.sort();
    return names;
}

QString BatchFixture::plainPdf(const QString& name) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), readFile(sourceFile("resources/sample.pdf")));
    return path(name);
}

QString BatchFixture::signedPdf(const QString& name) const {
    writeFile(path(name), readFile(sourceFile("tests/cases/signed.pdf")));
    return path(name);
}

QString BatchFixture::encryptedPdf(const QString& name, Protection protection) const {
    protection.kdfMemoryMib = Protection::minKdfMemoryMib;
    encrypt({sourceFile("resources/sample.pdf"), path(name)}, protection);
    return path(name);
}

bool BatchFixture::opens(const QString& name, const Credentials& credentials) const {
    try {
        return decrypted(path(name), credentials).startsWith("%PDF");
    } catch (const Error& error) {
        UNSCOPED_INFO(error.what());
        return false;
    }
}

bool BatchFixture::opens(const QString& name, const QString& password) const {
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

QByteArray decrypted(const QString& path, const Credentials& credentials) {
    return run({path, credentials}, Decrypt(), Destination::memory()).bytes;
}

QString whoCanOpenWith(Cipher cipher, bool envelope, bool mac) {
    Protection protection;
    protection.cipher = cipher;
    protection.envelope = envelope;
    protection.mac = mac;
    return whoCanOpen(protection);
}

QStringList column(const QWidget* parent, BatchModel::Column which) {
    const QAbstractItemModel* model = child<QTableView>(parent, "files")->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, which).data().toString();
    return cells;
}

const BatchRow& rowAt(const QWidget* parent, int row) {
    return parent->findChild<Batch*>()->model()->rows().at(row);
}

bool hasFinding(const QWidget* parent, int row, Code code) {
    const BatchRow& file = rowAt(parent, row);
    for (const Findings& findings : {file.outcome.findings, file.warnings})
        for (const Finding& finding : findings)
            if (finding.code == code)
                return details(parent, row).contains(finding.text());
    return false;
}

const Inspection& inspectionOf(const QWidget* parent, int row) {
    REQUIRE(waitUntil([&] { return rowAt(parent, row).inspection.has_value(); }));
    return *rowAt(parent, row).inspection;
}

QStringList statuses(const QWidget* parent) {
    UNSCOPED_INFO(column(parent, BatchModel::DetailsColumn).join('\n').toStdString());
    const QStringList names{"Ready", "Waiting", "Working", "Asking",
                            "Done",  "Skipped", "Failed",  "Cancelled"};
    QStringList states;
    for (const BatchRow& row : parent->findChild<Batch*>()->model()->rows())
        states << names.at(static_cast<int>(row.state));
    return states;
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
