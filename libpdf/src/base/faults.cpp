#include "base/faults.h"

#include "base/limit.h"

#include <new>

namespace featherlock {

Error currentError() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& error) {
        return {Cause::System, QString::fromLocal8Bit(error.what())};
    }
}

std::optional<Error> errorFrom(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (...) {
        return currentError();
    }
}

Malformed::Malformed(const char* detail)
    : ParseError(
          Cause::Damaged,
          Text::tr("The file is damaged (%1). Get another copy of it.").arg(QLatin1String(detail)),
          detail) {}

UnsupportedSyntax::UnsupportedSyntax(const char* detail)
    : ParseError(
          Cause::Unsupported,
          Text::tr("The file uses %1, which Featherlock cannot read.").arg(QLatin1String(detail)),
          detail) {}

Error altered(const QString& detail) {
    return {Cause::Damaged,
            Text::tr("The file was damaged or altered after it was encrypted: %1. Get another "
                     "copy of it.")
                .arg(detail)};
}

Error overLimit(const QString& what) {
    return {Cause::Limit, Text::tr("The file is over a limit: %1.").arg(what)};
}

Error fileTooLarge() {
    return overLimit(Text::tr("it is larger than 8 GiB. Split it into smaller files"));
}

Error objectTooLarge() {
    return overLimit(Text::tr("one object or structure stream takes more than 128 MiB"));
}

Error tooManyObjects() {
    return overLimit(Text::tr("it has more than 8 million objects"));
}

Error nestsTooDeep() {
    return overLimit(Text::tr("its objects nest more than %1 deep").arg(limit::nesting));
}

Error inflatesTooFar() {
    return overLimit(Text::tr("its structure streams inflate past 128 MiB each or 1 GiB in all"));
}

Error outOfMemory() {
    return {Cause::OutOfMemory,
            Text::tr("There is not enough memory. Close other programs and retry.")};
}

Error streamHasNoFile() {
    return {Cause::Usage,
            Text::tr("A stream carries one document. It has no original to replace or remove, no "
                     "time to keep, and no name for a result or a list. Use files.")};
}

Error wrongPassword() {
    return {Cause::WrongPassword,
            Text::tr("Wrong password. Check Caps Lock and the keyboard layout, and try again.")};
}

QString oneLine(const QString& text) {
    QString line = text.simplified();
    for (QChar& c : line) {
        if (c.category() == QChar::Other_Control)
            c = u'?';
    }
    return line;
}

QString printable(std::string_view bytes) {
    constexpr std::size_t most = 120;
    QString text;
    for (const char byte : bytes.substr(0, most))
        text += QLatin1Char(byte >= ' ' && byte <= '~' ? byte : '?');
    return text;
}

} // namespace featherlock
