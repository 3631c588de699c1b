#include "batch/encrypt_tab.h"
#include "viewer_fixture.h"
#include "widgets/appearance.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>

using namespace featherlock;
using namespace guitest;

namespace {

QList<QWidget*> controlsOf(const QWidget* parent) {
    QApplication::processEvents();
    QApplication::processEvents();
    QList<QWidget*> controls = parent->findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || widget->focusProxy() ||
               !(widget->focusPolicy() & Qt::TabFocus);
    });
    return controls;
}

void checkNamedAndReachable(QWidget* parent) {
    QList<QWidget*> left = controlsOf(parent);
    for (QWidget* control : std::as_const(left)) {
        INFO(control->metaObject()->className() << " " << control->objectName().toStdString());
        CHECK_FALSE(
            QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty());
    }
    // The arrow keys go from one radio button to the next.
    left.removeIf([](QWidget* control) {
        return !control->isEnabled() || control->inherits("QRadioButton");
    });
    for (int presses = 0; presses < 100 && !left.isEmpty(); ++presses) {
        ViewerFixture::press(Qt::Key_Tab);
        left.removeOne(QApplication::focusWidget());
    }
    CHECK((left.isEmpty() ? QString() : left.first()->objectName() + " is never reached") == "");
}

} // namespace

TEST_CASE_METHOD(ViewerFixture, "no control moves while the form for encrypting is filled in") {
    window.resize(1280, 690);
    auto* encrypt = window.findChild<gui::EncryptTab*>();
    encrypt->addFiles({sample()});
    for (const char* name :
         {"passwordGenerate", "useRecipients", "useOwner", "choose-aes-256", "choose-xoodyak",
          "removeOriginals", "generatePasswords", "moreChoices"}) {
        QMap<QWidget*, QPoint> places;
        for (QWidget* control : controlsOf(&window))
            places[control] = control->mapTo(&window, QPoint());
        click(part(encrypt, name));
        for (QWidget* control : controlsOf(&window)) {
            INFO(name << " moved " << control->objectName().toStdString());
            const QPoint now = control->mapTo(&window, QPoint());
            CHECK((now - places.value(control, now)).manhattanLength() == 0);
        }
    }
    CHECK(window.size() == QSize(1280, 690));
}

TEST_CASE_METHOD(ViewerFixture,
                 "each tab fits 1280 by 720 under one row of tabs, and works by keyboard") {
    window.resize(1280, 690);
    open(encrypted(sample()), "user");
    auto* tabs = child<QTabWidget>(&window, "tabs");
    for (int index = 0; index < tabs->count(); ++index) {
        INFO(tabs->tabText(index).toStdString());
        tabs->setCurrentIndex(index);
        QApplication::processEvents();
        for (const QScrollArea* area : tabs->currentWidget()->findChildren<QScrollArea*>())
            CHECK((!area->isVisible() || area->verticalScrollBar()->maximum() == 0));
        CHECK(std::ranges::count_if(window.findChildren<QTabBar*>(), &QWidget::isVisible) == 1);
        if (index == 0) {
            click(part(&window, "useRecipients"));
            click(part(&window, "useOwner"));
        }
        checkNamedAndReachable(&window);
    }
    CHECK(window.size() == QSize(1280, 690));
    for (const char* name : {"keys", "remembered"}) {
        trigger(name);
        auto* dialog = shownDialog<QDialog>(&window);
        showActive(dialog);
        checkNamedAndReachable(dialog);
        dialog->reject();
    }
}

TEST_CASE_METHOD(ViewerFixture, "the colours can be dark or light, and stay so") {
    const auto lightness = [&] {
        QApplication::processEvents();
        return window.grab().toImage().pixelColor(600, 4).lightness();
    };
    trigger("colours2");
    CHECK(lightness() < 60);
    restart();
    CHECK(action("colours2")->isChecked());
    trigger("colours1");
    CHECK(lightness() > 220);
    trigger("colours0");
}

TEST_CASE_METHOD(ViewerFixture, "F1 opens the guide, whose links stay inside the program") {
    press(Qt::Key_F1);
    auto* text = child<QTextBrowser>(shownDialog<QDialog>(&window), "guideText");
    CHECK(text->toPlainText().contains("Lock now"));
    CHECK_FALSE(text->document()
                    ->resource(QTextDocument::ImageResource, QUrl("images/encrypt.png"))
                    .value<QImage>()
                    .isNull());
    emit text->anchorClicked(QUrl("viewer.md#printing"));
    CHECK(text->textCursor().block().text() == "Printing");
    emit text->anchorClicked(QUrl("https://example.org/keys.md"));
    CHECK(text->source().fileName() == "viewer.md");
}
