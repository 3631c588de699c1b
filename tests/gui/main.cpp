#include "runner.h"
#include "widgets/appearance.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir settings;
    // No test reaches the keyring of whoever runs it.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + settings.filePath("bus").toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QCoreApplication::setOrganizationName("Featherlock");
    QCoreApplication::setApplicationName("Featherlock");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    int noArguments = 1; // They are Catch2's.
    const QApplication application(noArguments, argv);
    featherlock::gui::dressApplication();
    return runTests(argc, argv);
}
