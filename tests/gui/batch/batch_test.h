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
class Desk {
public:
    Desk();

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

QStringList column(const QWidget* parent, BatchModel::Column which);
QStringList statuses(const QWidget* parent);
QString details(const QWidget* parent, int row);
void waitUntilIdle(const BatchTab& tab);
/// Presses the button and waits for the end.
void runBatch(const BatchTab& tab);

template <class Tab>
struct TabOnDesk : Desk {
    Tab tab;

    TabOnDesk() {
        tab.resize(1000, 480);
        showActive(&tab);
    }
};
using Encrypting = TabOnDesk<EncryptTab>;
using Decrypting = TabOnDesk<DecryptTab>;

} // namespace guitest

template <>
struct Catch::StringMaker<QStringList> {
    static std::string convert(const QStringList& list) { return list.join(" | ").toStdString(); }
};
