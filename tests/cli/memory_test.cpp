#include "shell.h"
#include "support/draft.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>

// The sanitizers' presets leave this out by its name: they reserve more address space than it
// allows.
TEST_CASE_METHOD(Shell, "With little memory, a damaged file is kept whole or the run fails") {
    const QByteArray numbers = QByteArray("1 ").repeated(600'000);
    Draft draft;
    draft.add('[' + numbers + ']');
    put("in.pdf", draft.finish().replace("startxref\n1", "startxref\n"));

    QList<int> statuses;
    for (rlim_t mib = 64; mib <= 1024 && !statuses.contains(0); mib += mib < 200 ? 4 : 64) {
        CAPTURE(mib);
        prepare = [mib] {
            const rlimit room{mib << 20, mib << 20};
            setrlimit(RLIMIT_AS, &room);
        };
        // With less, the loader or a library's own start-up fails, before any code of ours runs.
        if (script("$F --version || exit 1").status != 0)
            continue;
        statuses << encrypt("in.pdf -o out.pdf --cipher aes-128").status;
        CHECK(statuses.last() != 4);
        CHECK(documents().contains("out.pdf") == (statuses.last() == 0));
    }
    CHECK(statuses.contains(1));
    prepare = {};
    REQUIRE(run("decrypt out.pdf -o back.pdf --password-file user").status == 0);
    CHECK(readFile(path("back.pdf")).contains(numbers));
}
#endif
