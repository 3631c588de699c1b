/// What the tests of the tabs and the small dialog share.
#pragma once

#include "gui_test.h"

#include "batch/decrypt_tab.h"
#include "batch/encrypt_tab.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

namespace guitest {

using namespace featherlock;
using namespace featherlock::gui;

/// An empty folder and empty settings.
class BatchFixture {
public:
    BatchFixture();

    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Every file in the folder and below it, hidden ones too.
    QStringList contents() const;
    QString plainPdf(const QString& name) const;
    QString signedPdf(const QString& name) const;
    QString encryptedPdf(const QString& name, Protection protection) const;
    bool opens(const QString& name, const Credentials& credentials) const;
    bool opens(const QString& name, const QString& password) const;

private:
    QTemporaryDir folder_;
};

Protection lockedWith(const QString& password);
Credentials passwordCredentials(const QString& password);
QByteArray decrypted(const QString& path, const Credentials& credentials);
/// What the library says of a result with this cipher.
QString whoCanOpenWith(Cipher cipher, bool envelope, bool mac = true);

QStringList column(const QWidget* parent, BatchModel::Column which);
const BatchRow& rowAt(const QWidget* parent, int row);
/// The name of each row's `BatchItem::State`.
QStringList statuses(const QWidget* parent);
bool hasFinding(const QWidget* parent, int row, Code code);
/// Waits until the row has been inspected.
const Inspection& inspectionOf(const QWidget* parent, int row);
QString details(const QWidget* parent, int row);
void waitUntilIdle(const BatchTab& tab);
/// Presses the button and waits for the end.
void runBatch(const BatchTab& tab);

template <class Tab>
struct TabFixture : BatchFixture {
    Tab tab;

    TabFixture() {
        tab.resize(1000, 480);
        showActive(&tab);
    }
};
using Encrypting = TabFixture<EncryptTab>;
using Decrypting = TabFixture<DecryptTab>;

} // namespace guitest

template <>
struct Catch::StringMaker<QStringList> {
    static std::string convert(const QStringList& list) { return list.join(" | ").toStdString(); }
};
