#include "renderer/confinement/confinement.h"

#include "hardening/hardening.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cstdint>

// Apple marks it as deprecated in <sandbox.h>, and offers nothing else for a profile of one's own.
extern "C" int sandbox_init(const char* profile, std::uint64_t flags, char** error);

namespace featherlock::renderer {

// macOS enforces no limit on memory. The client watches it.
bool confine(qint64 /*maxMemoryBytes*/, const std::function<void()>& startThreads) {
    forbidDumpsAndTracing();
    QByteArray profile = "(version 1)\n"
                         "(deny default)\n"
                         // The default does not cover these.
                         "(deny process-info* nvram* iokit-get-properties file-map-executable)\n"
                         "(allow process-info* (target self))\n"
                         "(allow file-read-metadata)\n"
                         "(allow sysctl-read (sysctl-name-prefix \"hw.\"))\n";
    // A profile's size is limited, so each of the folders that hold only fonts is one rule.
    const QRegularExpression fontFolder(
        "^(.*/Library/Fonts|/System/Library/Assets[^/]*/com_apple_MobileAsset_Font[^/]*)/");
    QStringList paths;
    for (const QString& path : readablePaths()) {
        const QString real = QFileInfo(path).canonicalFilePath();
        if (const auto folder = fontFolder.match(real); folder.hasMatch())
            paths << folder.captured(1);
        else if (!real.isEmpty())
            paths << real;
    }
    paths.removeDuplicates();
    for (const QString& path : std::as_const(paths)) {
        profile += "(allow file-read* (subpath \"" +
                   QFile::encodeName(path).replace('\\', "\\\\").replace('"', "\\\"") + "\"))\n";
    }
    startThreads();
    char* error = nullptr;
    return sandbox_init(profile.constData(), 0, &error) == 0;
}

} // namespace featherlock::renderer
