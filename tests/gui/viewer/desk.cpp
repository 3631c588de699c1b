#include "desk.h"

#include "secrets/session_secrets.h"
#include "viewer/document_tab.h"
#include "viewer/reader.h"
#include "window/workspace.h"

#include <QAction>
#include <QApplication>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace featherlock;
using namespace guitest;

Desk::FreshSettings::FreshSettings() {
    startAfresh();
}

Desk::Desk() {
    window.resize(1024, 600);
    showActive(&window);
}

void Desk::restart() {
    REQUIRE(window.close());
    std::destroy_at(&window);
    gui::SessionSecrets::instance().forgetAll();
    showActive(std::construct_at(&window));
}

int Desk::documents() const {
    return static_cast<int>(window.findChild<gui::Workspace*>()->documents().size());
}

QString Desk::save(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QString Desk::sample() const {
    return save("sample.pdf", readFile(sourceFile("resources/sample.pdf")));
}

Protection Desk::quickProtection() {
    Protection protection;
    protection.envelope = false;
    protection.userPassword = Password(u"user");
    protection.kdfMemoryMib = Protection::leastKdfMemoryMib;
    return protection;
}

QString Desk::encrypted(const QString& input, const Protection& protection) const {
    const QString output = path("locked-" + QFileInfo(input).fileName());
    encrypt({input, output, true}, protection);
    return output;
}

Desk::PageView* Desk::open(const QString& file) {
    window.open({file});
    return pages();
}

Desk::PageView* Desk::open(const QString& file, const QString& password) {
    gui::SessionSecrets::instance().known()->drop([](const KnownSecret&) { return true; });
    window.open({file});
    enterPassword(password);
    return pages();
}

void Desk::openForm(const QString& file, const QString& password) {
    password.isEmpty() ? open(file) : open(file, password);
    bool ready = false;
    static_cast<gui::DocumentTab*>(tab())->reader()->editing().settle([&] { ready = true; });
    REQUIRE(waitUntil([&] { return ready; }));
}

void Desk::enterPassword(const QString& password) {
    REQUIRE(visible<QLineEdit>("password")->hasFocus());
    type(password);
    press(Qt::Key_Return);
}

Desk::PageView* Desk::pages() {
    PageView* view = nullptr;
    REQUIRE(waitUntil([&] {
        const gui::Reader* reader = static_cast<gui::DocumentTab*>(tab())->reader();
        view = reader && reader->isVisible() ? reader->pages() : nullptr;
        if (view)
            view->viewport()->repaint();
        return view && view->isDrawn() && view->content(view->currentPage());
    }));
    return view;
}

QImage Desk::shown() {
    return pages()->viewport()->grab().toImage();
}

QWidget* Desk::tab() const {
    QWidget* current = window.findChild<gui::Workspace*>()->current();
    if (!current)
        FAIL("no document is open");
    return current;
}

void Desk::expectText(const char* name, const QString& text) {
    // Looked up each time, since a document that is opened again has new labels.
    QString said;
    const bool seen = waitUntil([&] {
        const auto* label = tab()->findChild<QLabel*>(name);
        said = label && label->isVisible() ? label->text() : QString();
        return said.contains(text);
    });
    INFO(name << ": " << said.toStdString() << " should contain " << text.toStdString());
    REQUIRE(seen);
}

QAction* Desk::action(const char* name) const {
    return child<QAction>(&window, name);
}

void Desk::trigger(const char* name) const {
    INFO(name);
    REQUIRE(action(name)->isEnabled());
    action(name)->trigger();
}

QPoint Desk::pointOn(int page, double x, double y) {
    return pages()->pageTransform(page).map(QPointF(x / 400, 1 - y / 500)).toPoint();
}

void Desk::type(const QString& text) {
    REQUIRE(QApplication::focusWidget());
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // A dialog that has just closed gives the keyboard back a moment later.
    REQUIRE(waitUntil([] { return QApplication::focusWidget() != nullptr; }));
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

int inkIn(const QImage& image) {
    int ink = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ink += qGray(image.pixel(x, y)) < 128 ? 1 : 0;
    }
    return ink;
}
