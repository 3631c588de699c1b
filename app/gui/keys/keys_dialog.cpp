#include "keys/keys_dialog.h"

#include "keys/passphrase_dialog.h"
#include "keys/session_secrets.h"
#include "widgets/documents_folder.h"
#include "widgets/file_chooser.h"
#include "widgets/form_layout.h"
#include "widgets/hint_label.h"
#include "widgets/plain_text.h"
#include "widgets/save_dialog.h"
#include "widgets/shown_text.h"

#include <featherlock/paths.h>
#include <featherlock/save.h>

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QTreeWidget>

namespace featherlock::gui {
namespace {

QString suggestedFile(const StoredKey& key, const QString& suffix) {
    return documentsFolder() + '/' + safeFileName(key.name + suffix);
}

std::pair<QString, Tone> describeUses(const Certificate& certificate) {
    const std::optional<Finding> notToReceive = certificate.objection();
    const std::optional<Finding> notToSign = certificate.objectionToSigning();
    if (!notToReceive && !notToSign)
        return {KeysDialog::tr("It can be used for signatures, and files can be encrypted to it."),
                Tone::Plain};
    if (!notToSign)
        return {
            KeysDialog::tr("It can be used for signatures, but files cannot be encrypted to it."),
            Tone::Plain};
    if (!notToReceive)
        return {
            KeysDialog::tr("Files can be encrypted to it, but it cannot be used for signatures."),
            Tone::Plain};
    if (notToReceive->code != Code::CertificateNotForEncryption)
        return {notToReceive->text(), Tone::Warning};
    if (notToSign->code != Code::CertificateNotForSigning)
        return {notToSign->text(), Tone::Warning};
    return {KeysDialog::tr("It is not for documents. If it belongs to an issuer of certificates, "
                           "the signers that it "
                           "vouches for are trusted."),
            Tone::Plain};
}

} // namespace

KeysDialog::KeysDialog(QWidget* parent)
    : QDialog(parent), table_(new QTreeWidget), facts_(new HintLabel("keyFacts")),
      status_(new HintLabel("keyStatus")), buttons_(new QVBoxLayout) {
    setObjectName("keysDialog");
    setWindowTitle(tr("Keys and recipients"));
    setAttribute(Qt::WA_DeleteOnClose);
    table_->setObjectName("keyList");
    table_->setAccessibleName(tr("Keys"));
    table_->setRootIsDecorated(false);
    table_->setHeaderLabels({tr("Name"), tr("Kind"), tr("Fingerprint")});
    table_->setColumnWidth(0, fontMetrics().averageCharWidth() * 30);
    table_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* grid = new QGridLayout(this);
    grid->addWidget(table_, 0, 0);
    grid->addLayout(buttons_, 0, 1);
    grid->addWidget(facts_, 1, 0, 1, 2);
    grid->addWidget(status_, 2, 0);
    grid->addWidget(close, 2, 1, Qt::AlignBottom);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    facts_->reserveLines(4);
    status_->reserveLines(2);

    connect(addButton("newKey", tr("&New key pair…")), &QPushButton::clicked, this,
            [this] { add(NewKeyDialog::Kind::Own); });
    connect(addButton("newCertificate", tr("New &self-signed certificate…")), &QPushButton::clicked,
            this, [this] { add(NewKeyDialog::Kind::Certificate); });
    connect(addButton("pasteKey", tr("&Add a public key…")), &QPushButton::clicked, this,
            [this] { add(NewKeyDialog::Kind::Pasted); });
    connect(addButton("importKey", tr("&Import a file…")), &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::KeyToImport,
                    [this](const QStringList& paths) { import(paths.first()); });
    });
    buttons_->addSpacing(sectionGap(this) * 2);
    addCommand("copyKey", tr("C&opy the public key"), &KeysDialog::copy);
    addCommand("exportKey", tr("&Export the public key…"), &KeysDialog::exportPublic);
    backUp_ = addCommand("backUpKey", tr("&Back up the private key…"), &KeysDialog::backUp);
    addCommand("renameKey", tr("Rena&me…"), &KeysDialog::rename);
    addCommand("removeKey", tr("&Remove…"), &KeysDialog::remove);
    buttons_->addStretch();
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &QTreeWidget::currentItemChanged, this, &KeysDialog::showCurrent);
    resize(fontMetrics().averageCharWidth() * 124, fontMetrics().height() * 30);
    list();
}

QPushButton* KeysDialog::addButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    buttons_->addWidget(button);
    return button;
}

QPushButton* KeysDialog::addCommand(const char* name, const QString& text, Command command) {
    commands_ << addButton(name, text);
    connect(commands_.last(), &QPushButton::clicked, this,
            [this, command] { (this->*command)(StoredKey(*current())); });
    return commands_.last();
}

void KeysDialog::list(const QString& selected) {
    QStringList problems;
    table_->clear();
    keys_ = KeyStore().all(&problems);
    for (const StoredKey& key : keys_) {
        auto* row = new QTreeWidgetItem(
            table_, {key.name, key.kindTitle(), leftToRight(key.fingerprint())});
        if (key.name == selected || !table_->currentItem())
            table_->setCurrentItem(row);
    }
    showCurrent();
    if (!problems.isEmpty())
        status_->say(problems.join(u'\n'), Tone::Bad);
}

const StoredKey* KeysDialog::current() const {
    const int row = table_->indexOfTopLevelItem(table_->currentItem());
    return row >= 0 && row < std::ssize(keys_) ? &keys_.at(row) : nullptr;
}

void KeysDialog::showCurrent() {
    const StoredKey* key = current();
    for (QPushButton* button : std::as_const(commands_))
        button->setEnabled(key && (button != backUp_ || key->isOwn()));
    if (!key)
        return facts_->say(tr("Your own keys open files without being chosen. Other people's keys "
                              "and certificates are offered by name when you encrypt, and the "
                              "signatures of stored certificates are trusted."));
    QStringList lines{tr("SHA-256 fingerprint: %1").arg(leftToRight(key->fingerprint()))};
    Tone tone = Tone::Plain;
    if (const Certificate* certificate = key->certificate()) {
        const QString lastDay = shownDay(certificate->validUntil().date());
        lines << (certificate->isSelfSigned()
                      //: %1 is the certificate's owner, %2 its kind of key, such as "RSA 3072", and
                      //: %3 a date.
                      ? tr("%1, self-signed. %2, valid until %3.")
                            .arg(certificate->subject(), certificate->keyTitle(), lastDay)
                      //: %1 is the certificate's owner, %3 its kind of key, such as "RSA 3072", and
                      //: %4 a date.
                      : tr("%1, issued by %2. %3, valid until %4.")
                            .arg(certificate->subject(), certificate->issuer(),
                                 certificate->keyTitle(), lastDay));
        const auto [uses, usesTone] = describeUses(*certificate);
        lines << uses;
        tone = usesTone;
    } else {
        lines << tr("Public key: %1").arg(key->toString());
    }
    facts_->say(lines.join(u'\n'), tone);
}

void KeysDialog::attempt(const std::function<void()>& work, const QString& success) {
    const std::optional<Error> error = errorFrom(work);
    status_->say(error ? error->message() : success, error ? Tone::Bad : Tone::Good);
}

void KeysDialog::add(NewKeyDialog::Kind kind) {
    auto* dialog = new NewKeyDialog(kind, this);
    connect(dialog, &NewKeyDialog::added, this, [this](const StoredKey& key) {
        status_->say(key.isOwn() ? tr("Back up the private key now: without it, files that were "
                                      "encrypted to it cannot be opened.")
                                 : QString(),
                     Tone::Warning);
        list(key.name);
    });
    dialog->open();
}

void KeysDialog::import(const QString& path) {
    const auto work = [this, path](const std::optional<Password>& passphrase) -> Task::Delivery {
        return [this, added = KeyStore().import(path, {}, passphrase)] {
            status_->say(tr("%n keys were added.", nullptr, static_cast<int>(added.size())),
                         Tone::Good);
            list(added.empty() ? QString() : added.front().name);
        };
    };
    const QString why = tr("%1 has a passphrase. Featherlock's copy of it keeps the same one.")
                            .arg(shownName(path));
    connect(new PassphraseDialog(why, work, this), &PassphraseDialog::failed, this,
            [this](const Error& error) { status_->say(error.message(), Tone::Bad); });
}

void KeysDialog::copy(const StoredKey& key) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(key.exported()).trimmed());
    status_->say(tr("Copied. Whoever has it can encrypt files to this key."), Tone::Good);
}

void KeysDialog::exportPublic(const StoredKey& key) {
    chooseSavePath(this, tr("Export the public key"),
                   suggestedFile(key, key.certificate() ? ".crt" : ".txt"),
                   [this, key](const QString& path) {
                       attempt([&] { saveFile(path, key.exported(), pathExists(path)); },
                               tr("Saved as “%1”.").arg(shownName(path)));
                   });
}

void KeysDialog::backUp(const StoredKey& key) {
    choosePaths(this, key.certificate() ? Choice::NewCertificateKeyFile : Choice::NewKeyFile,
                [this, key](const QStringList& paths) {
                    attempt([&] { KeyStore().backUp(key, paths.first()); },
                            tr("Saved as “%1”. Keep it secret, and away from this computer.")
                                .arg(shownName(paths.first())));
                });
}

void KeysDialog::rename(const StoredKey& key) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the key"));
    dialog->setLabelText(tr("&Name:"));
    dialog->setTextValue(key.name);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, key](const QString& name) {
        attempt([&] { list(KeyStore().rename(key, name).name); }, {});
    });
    dialog->open();
}

void KeysDialog::remove(const StoredKey& key) {
    ask(this, tr("Remove the key"),
        (key.isOwn() ? tr("Delete your private key “%1” for good? Unless you have a backup, files "
                          "that were encrypted to it can never be opened again.")
                     : tr("Take “%1” off the list? Files that were encrypted to it do not change."))
            .arg(key.name),
        //: "It" is a private key.
        key.isOwn() ? tr("&Delete it") : tr("&Remove it"), [this, key] {
            attempt([&] { KeyStore().remove(key); }, {});
            SessionSecrets::instance().forgetFrom(KnownSecret::Origin::Stored, key.name);
            list();
        });
}

} // namespace featherlock::gui
