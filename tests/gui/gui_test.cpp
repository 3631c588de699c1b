#include "gui_test.h"

#include "keys/session_secrets.h"
#include "widgets/hint_label.h"

#include <featherlock/key_store.h>

#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTest>

namespace guitest {

void startAfresh() {
    featherlock::gui::SessionSecrets::instance().forgetAll();
    QSettings().clear();
    QDir(featherlock::KeyStore().folder()).removeRecursively();
}

bool waitUntil(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

void showActive(QWidget* window) {
    window->show();
    window->activateWindow();
    REQUIRE(waitUntil([&] { return window->isActiveWindow(); }));
}

void click(QWidget* widget) {
    INFO("clicking " << widget->objectName().toStdString());
    REQUIRE(widget->isVisible());
    REQUIRE(widget->isEnabled());
    // Near the left, where a check box that is stretched by its layout still reacts.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void dropFiles(QWidget* widget, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    const QPoint centre = widget->rect().center();
    QDragEnterEvent enter(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &enter);
    REQUIRE(enter.isAccepted());
    QDropEvent drop(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &drop);
}

void chooseFile(const QWidget* parent, const QString& path) {
    auto* dialog = shownDialog<QFileDialog>(parent);
    child<QLineEdit>(dialog, "fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
}

QWidget* part(const QWidget* parent, const char* name) {
    return child<QWidget>(parent, name);
}

void press(const QWidget* parent, const char* name) {
    click(part(parent, name));
}

void type(const QWidget* parent, const char* name, const QString& text) {
    auto* field = child<QLineEdit>(parent, name);
    REQUIRE(field->isVisible());
    REQUIRE(field->isEnabled());
    field->selectAll();
    field->insert(text);
}

void typeTwice(const QWidget* parent, const char* name, const QString& text) {
    type(parent, name, text);
    type(parent, QByteArray(name).append("Repeat"), text);
}

void pick(const QWidget* parent, const char* name, const QString& data) {
    auto* box = child<QComboBox>(parent, name);
    REQUIRE(box->isVisible());
    REQUIRE(box->findData(data) >= 0);
    box->setCurrentIndex(box->findData(data));
}

void pickCipher(const QWidget* parent, const char* name) {
    auto* box = child<QComboBox>(parent, "cipher");
    box->setCurrentIndex(box->findData(name));
}

QString said(const QWidget* parent, const char* name) {
    const auto* label = child<QLabel>(parent, name);
    return label->isVisible() ? label->text() : QString();
}

std::optional<featherlock::gui::Tone> toneOf(const QWidget* parent, const char* name) {
    const auto* label = child<featherlock::gui::HintLabel>(parent, name);
    return label->isVisible() ? std::optional(label->tone()) : std::nullopt;
}

bool lists(const QWidget* parent, featherlock::Code code) {
    const auto* entry = parent->findChild<QWidget*>(featherlock::codeInfo(code).name);
    return entry && entry->isVisible();
}

QString filesListed(const QWidget* parent, featherlock::Code code) {
    return said(part(parent, featherlock::codeInfo(code).name), "fileNames");
}

QDialog* question(const QWidget* parent, const char* name) {
    INFO("waiting for " << name);
    QDialog* shown = nullptr;
    REQUIRE(waitUntil([&] {
        for (QDialog* dialog : parent->window()->findChildren<QDialog*>(name))
            if (dialog->isVisible())
                shown = dialog;
        return shown != nullptr;
    }));
    return shown;
}

} // namespace guitest
