#include "viewer_fixture.h"

#include "keys/session_secrets.h"
#include "shell/workspace.h"
#include "viewer/document_view.h"
#include "viewer/model/status_text.h"
#include "widgets/hint_label.h"

#include <QAction>
#include <QApplication>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace featherlock;
using namespace guitest;

ViewerFixture::FreshSettings::FreshSettings() {
    startAfresh();
}

ViewerFixture::ViewerFixture() {
    window.resize(1024, 600);
    showActive(&window);
}

void ViewerFixture::restart() {
    REQUIRE(window.close());
    std::destroy_at(&window);
    gui::SessionSecrets::instance().forgetAll();
    showActive(std::construct_at(&window));
}

int ViewerFixture::documents() const {
    return static_cast<int>(window.findChild<gui::Workspace*>()->documents().size());
}

QString ViewerFixture::save(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QString ViewerFixture::sample() const {
    return save("sample.pdf", readFile(sourceFile("resources/sample.pdf")));
}

Protection ViewerFixture::quickProtection() {
    Protection protection;
    protection.envelope = false;
    protection.userPassword = Password(u"user");
    protection.kdfMemoryMib = Protection::minKdfMemoryMib;
    return protection;
}

QString ViewerFixture::encrypted(const QString& input, const Protection& protection) const {
    const QString output = path("locked-" + QFileInfo(input).fileName());
    encrypt({input, output, true}, protection);
    return output;
}

ViewerFixture::PageView* ViewerFixture::open(const QString& file) {
    window.open({file});
    return pages();
}

ViewerFixture::PageView* ViewerFixture::open(const QString& file, const QString& password) {
    gui::SessionSecrets::instance().known()->drop([](const KnownSecret&) { return true; });
    window.open({file});
    enterPassword(password);
    return pages();
}

void ViewerFixture::openForm(const QString& file, const QString& password) {
    password.isEmpty() ? open(file) : open(file, password);
    bool ready = false;
    tab()->view()->editing().whenEditsShown([&] { ready = true; });
    REQUIRE(waitUntil([&] { return ready; }));
}

void ViewerFixture::enterPassword(const QString& password) {
    REQUIRE(visible<QLineEdit>("password")->hasFocus());
    type(password);
    press(Qt::Key_Return);
}

ViewerFixture::PageView* ViewerFixture::pages() {
    PageView* view = nullptr;
    REQUIRE(waitUntil([&] {
        const gui::DocumentView* reader = tab()->view();
        view = reader && reader->isVisible() ? reader->pages() : nullptr;
        if (view)
            view->viewport()->repaint();
        return view && view->isDrawn() && view->content(view->currentPage());
    }));
    return view;
}

QImage ViewerFixture::shown() {
    return pages()->viewport()->grab().toImage();
}

gui::DocumentModel& ViewerFixture::document() {
    expectState(State::Showing);
    return tab()->view()->document();
}

gui::DocumentTab* ViewerFixture::tab() const {
    gui::DocumentTab* current = window.findChild<gui::Workspace*>()->current();
    if (!current)
        FAIL("no document is open");
    return current;
}

void ViewerFixture::expectText(const char* name, const QString& text) {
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

void ViewerFixture::expectTone(const char* name, Tone tone) {
    INFO(name);
    REQUIRE(waitUntil([&] {
        const auto* label = tab()->findChild<gui::HintLabel*>(name);
        return label && label->isVisible() && label->tone() == tone;
    }));
}

void ViewerFixture::expectState(State state) {
    REQUIRE(waitUntil([&] { return tab()->state() == state; }));
}

void ViewerFixture::expectFailure(Cause cause) {
    expectState(State::Failed);
    const Error failure = tab()->failure().value_or(Error(Cause::Cancelled, {}));
    CHECK(failure.cause() == cause);
    expectText("refusedText", failure.message());
}

void ViewerFixture::expectIntegrity(Integrity integrity) {
    REQUIRE(waitUntil([&] { return document().integrity() != Integrity::Verifying; }));
    CHECK(document().integrity() == integrity);
    expectText("integrity", gui::StatusText::integrity(document()).text);
}

void ViewerFixture::expectSaved() {
    REQUIRE(waitUntil([&] { return !window.isWindowModified(); }));
    pages();
    visible<QLabel>("message");
}

void ViewerFixture::expectExported(const QString& name) {
    REQUIRE(waitUntil([&] { return QFile::exists(path(name)) && !tab()->busy(); }));
    visible<QLabel>("message");
}

QAction* ViewerFixture::action(const char* name) const {
    return child<QAction>(&window, name);
}

void ViewerFixture::trigger(const char* name) const {
    INFO(name);
    REQUIRE(action(name)->isEnabled());
    action(name)->trigger();
}

QPoint ViewerFixture::pointOn(int page, double x, double y) {
    return pages()->pageTransform(page).map(QPointF(x / 400, 1 - y / 500)).toPoint();
}

void ViewerFixture::type(const QString& text) {
    REQUIRE(QApplication::focusWidget());
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void ViewerFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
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
