#include "verbs.h"

#include <featherlock/save.h>

namespace {

/// The length and the limit in the refusal to write to `path`.
QString numbersInRefusal(const QString& path) {
    const Error error = refusal([&] { saveFile(path, "text", false); });
    CHECK(error.cause() == Cause::System);
    const Finding& reason = error.findings().at(0);
    return QString::number(reason.count) + u' ' + reason.arguments.value(1);
}

} // namespace

TEST_CASE("A name or path that is too long is refused with its length and the limit") {
    const Scratch folder;
    CHECK_NOTHROW(saveFile(folder.path(QString(255, u'x')), "text", false));
    CHECK(numbersInRefusal(folder.path(QString(260, u'x'))) == "260 255");
    CHECK(numbersInRefusal(folder.path(QString(300, u'x') + "/a.pdf")) == "300 255");
    CHECK(numbersInRefusal(folder.path("missing/" + QString(256, u'x'))) == "256 255");
#ifdef Q_OS_LINUX
    CHECK(numbersInRefusal(folder.path(QString(130, u'é') + "xx")) == "262 255");
    const QString deep = folder.path(QString("x/").repeated(2100) + "xx");
    CHECK(numbersInRefusal(deep) == QString::number(deep.size()) + " 4095");
#endif
    CHECK(folder.listing() == QString(255, u'x'));
}
