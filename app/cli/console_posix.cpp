#include "console.h"

#include <openssl/evp.h>

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace featherlock::cli::console {

void prepare() {
    std::signal(SIGXFSZ, SIG_IGN); // A write past `ulimit -f` then fails like any other.
}

bool isTerminal(int descriptor) {
    return isatty(descriptor) != 0;
}

bool hasOwnTerminal() {
    const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    return terminal >= 0 && close(terminal) == 0;
}

void useBinaryMode(int /*descriptor*/) {}

bool write(std::FILE* stream, const QString& text) {
    return std::fputs(text.toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
}

std::optional<Password> readWithoutEcho(const QString& prompt) {
    Secret room(BUFSIZ);
    char* line = reinterpret_cast<char*>(room.data());
    if (EVP_read_pw_string_min(line, 0, BUFSIZ - 1, prompt.toUtf8().constData(), 0) != 0)
        return {};
    return Password::fromFirstLine(line);
}

std::size_t maxLineBytes() {
    constexpr int keptByLinux = 4095;
    constexpr int keptByOpenSsl = BUFSIZ - 2;
    return std::min(keptByLinux, keptByOpenSsl) - 1;
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGTERM, SIGHUP};
}

void endBy(int signal) {
    std::raise(signal);
}

} // namespace featherlock::cli::console
