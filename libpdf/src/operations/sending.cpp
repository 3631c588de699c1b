#include "featherlock/sending.h"

#include "base/faults.h"

#include <algorithm>

namespace featherlock {
namespace {

QString howToUnlock(const Inspection& file) {
    const auto usersHave = [&](bool password) {
        return std::ranges::any_of(file.keySlots, [&](const Inspection::Slot& slot) {
            return slot.role == Role::User && (slot.kdfPasses > 0) == password;
        });
    };
    if (!usersHave(false))
        return Text::tr("Then type the password, which I will give you separately.");
    return usersHave(true) ? Text::tr("Then choose your private key file, or type the password, "
                                      "which I will give you separately.")
                           : Text::tr("Then choose your private key file.");
}

} // namespace

QString whoCanOpen(const Inspection& file) {
    if (file.handler == Inspection::Handler::Certificates)
        return Text::tr("Opens with a certificate's private key in Featherlock and in readers that "
                        "take certificates, such as Acrobat. Browsers, the browser reader and most "
                        "free viewers cannot open it.");
    if (file.handler == Inspection::Handler::Extended)
        return file.envelope
                   ? Text::tr("Opens in Featherlock and its browser reader; other readers show a "
                              "cover page. Any change to the document is detected.")
                   : Text::tr("Opens in Featherlock and its browser reader; other readers show "
                              "only an error. Any change is detected.");
    if (!file.needsPassword)
        return Text::tr("Opens for anyone, with no password. It cannot show tampering.");
    if (file.cipherName == QLatin1String(cipherInfo(Cipher::Aes128).name))
        return Text::tr("Opens in every PDF reader, even old ones. Passwords are far easier to "
                        "guess, and it cannot show tampering.");
    return file.detectsChanges
               ? Text::tr("Opens in every current PDF reader. With its MAC, Featherlock detects "
                          "any change; most other readers do not check.")
               : Text::tr(
                     "Opens in every current PDF reader. Without a MAC, it cannot show tampering.");
}

QString whoCanOpen(const Protection& protection) {
    using enum Inspection::Handler;
    const CipherInfo& cipher = cipherInfo(protection.cipher);
    Inspection file;
    file.handler = cipher.extended                ? Extended
                   : !protection.toCertificates() ? Standard
                                                  : Certificates;
    file.cipherName = QLatin1String(cipher.name);
    file.envelope = protection.inEnvelope();
    file.needsPassword = !protection.userPassword || !protection.userPassword->empty();
    file.detectsChanges = protection.mac;
    return whoCanOpen(file);
}

QString howToOpen(const Inspection& file, bool asPage) {
    if (file.handler == Inspection::Handler::Certificates)
        return Text::tr("The PDF is encrypted to your certificate, and has no password. Open it in "
                        "the Featherlock app, and choose your .p12 or .pfx file, or in a reader "
                        "that has your certificate's private key, such as Acrobat.\nBrowsers and "
                        "most free PDF viewers cannot open it.");
    const bool extended = file.handler == Inspection::Handler::Extended;
    QStringList lines;
    if (asPage)
        lines << Text::tr("The document is inside the HTML file. Save that file, and open it in a "
                          "web browser. There is nothing to install, and it needs no network.");
    else if (extended)
        lines << Text::tr("The PDF is encrypted with Featherlock. Open it in the Featherlock app, "
                          "for Windows, macOS or Linux, or in the Featherlock browser reader: open "
                          "that page, and choose the PDF.");
    else
        lines << Text::tr("Open the PDF in any current PDF reader.");
    lines << (file.needsPassword ? howToUnlock(file) : Text::tr("It needs no password."));

    if (asPage) {
        lines << Text::tr("Open it only if you are sure that it comes from me: the page sees what "
                          "you type into it.");
    } else if (extended) {
        lines << (file.envelope
                      ? Text::tr("Other PDF readers show only a cover page. Keep the file as it "
                                 "is: printing it to a new PDF drops the document.")
                      : Text::tr("Other PDF readers show only an error."))
              << Text::tr("If you have neither the app nor the reader, ask me for the browser "
                          "reader, or for the document as a self-contained page. Both open in a "
                          "browser, with nothing to install. Take them only from a source that "
                          "you trust, since they see the document and what opens it.");
    }
    return lines.join('\n');
}

} // namespace featherlock
