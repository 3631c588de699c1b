#include "gui_test.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace guitest {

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

} // namespace guitest
