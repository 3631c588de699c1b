/// The code pages in which other programs have taken passwords.
#include "featherlock/inspection.h"

#include "base/faults.h"
#include "keys/password_forms.h"

namespace featherlock {

std::vector<PasswordEncodingInfo> passwordEncodings() {
    return {
        {"windows-1252", Text::tr("Western European (Windows-1252)")},
        {"macintosh", Text::tr("Western European (Mac OS Roman)")},
        {"windows-1250", Text::tr("Central European (Windows-1250)")},
        {"windows-1257", Text::tr("Baltic (Windows-1257)")},
        {"windows-1251", Text::tr("Cyrillic (Windows-1251)")},
        {"koi8-r", Text::tr("Cyrillic (KOI8-R)")},
        {"windows-1253", Text::tr("Greek (Windows-1253)")},
        {"windows-1254", Text::tr("Turkish (Windows-1254)")},
        {"windows-1255", Text::tr("Hebrew (Windows-1255)")},
        {"windows-1256", Text::tr("Arabic (Windows-1256)")},
        {"cp874", Text::tr("Thai (Windows-874)")},
        {"windows-1258", Text::tr("Vietnamese (Windows-1258)")},
        {"cp932", Text::tr("Japanese (Shift JIS)")},
        {"gbk", Text::tr("Simplified Chinese (GBK)")},
        {"big5", Text::tr("Traditional Chinese (Big5)")},
        {"cp949", Text::tr("Korean (Windows-949)")},
    };
}

void checkPasswordEncoding(const QString& name) {
    if (!name.isEmpty())
        guarded([&] { inCodePage(Password(), name); });
}

bool passwordEncodingMayHelp(const Inspection& file, const Password& password) {
    return file.handler == Inspection::Handler::Standard &&
           dependsOnCodePage(password, file.revision);
}

} // namespace featherlock
