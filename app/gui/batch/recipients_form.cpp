#include "recipients_form.h"

#include "certificate_list.h"
#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "keys/keys_dialog.h"
#include "keys/passphrase_dialog.h"

#include <featherlock/error.h>
#include <featherlock/paths.h>
#include <featherlock/recipients_file.h>

#include <QDragEnterEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>

namespace featherlock::gui {
namespace {

QString lineOfKey(const Recipient& recipient) {
    const QString name = recipient.name.simplified();
    return (name.isEmpty() ? name : name + u'=') + recipient.toString();
}

/// So that a damaged certificate gets a message about certificates, not about lists of keys.
bool namedLikeCertificate(const QString& path) {
    static const QRegularExpression suffix(R"(\.(cer|crt|der|pem|p7[bc])$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(suffix);
}

} // namespace

RecipientsForm::RecipientsForm(QWidget* parent)
    : QWidget(parent), keys_(new QPlainTextEdit), certificates_(new CertificateList),
      hint_(new HintLabel("recipientsHint")) {
    keys_->setObjectName("recipients");
    keys_->setAccessibleName(tr("Recipients' public keys"));
    keys_->setPlaceholderText(tr("Or paste public keys, one on each line, as KEY or NAME=KEY, or "
                                 "drop a file of keys or certificates."));
    keys_->setTabChangesFocus(true);
    keys_->setWordWrapMode(QTextOption::WrapAnywhere);
    keys_->setFixedHeight(fontMetrics().lineSpacing() * 4 + 12);
    keys_->setAcceptDrops(false);
    setAcceptDrops(true);
    auto* byName = new QPushButton(tr("By name"));
    byName->setObjectName("addByName");
    byName->setAccessibleName(tr("Add a recipient by name"));
    byName->setMenu(new QMenu(byName));
    auto* fromFile = new QPushButton(tr("From a file…"));
    fromFile->setObjectName("addRecipients");
    fromFile->setAccessibleName(tr("Add certificates or a file of keys"));
    auto* ownKey = new QPushButton(tr("My key file…"));
    ownKey->setObjectName("addOwnKey");
    ownKey->setToolTip(tr("From your private key file: Featherlock's, .p12, .pfx or PEM"));

    auto* column = flushColumn(this);
    column->addWidget(new QLabel(tr("Add recipients")));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (QPushButton* button : {byName, fromFile, ownKey}) {
        button->setAutoDefault(false);
        row->addWidget(button, 1);
    }
    column->addWidget(keys_);
    column->addWidget(certificates_);
    column->addWidget(hint_);
    hint_->reserveLines(2);

    connect(byName->menu(), &QMenu::aboutToShow, this, [=, this] { offerNames(*byName->menu()); });
    connect(keys_, &QPlainTextEdit::textChanged, this, &RecipientsForm::parse);
    connect(certificates_, &CertificateList::changed, this, &RecipientsForm::parse);
    connect(fromFile, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::Recipients,
                    [this](const QStringList& paths) { addFiles(paths); });
    });
    connect(ownKey, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::KeyFile,
                    [this](const QStringList& paths) { addOwnKey(paths.first()); });
    });
}

void RecipientsForm::offerNames(QMenu& menu) {
    menu.clear();
    for (const StoredKey& key : KeyStore().all()) {
        const QString title = QString(key.name).replace(u'&', "&&") + u'\t' + key.kindTitle();
        menu.addAction(title, this, [this, key] { addStored(key); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Keys and recipients…"), this,
                   [this] { (new KeysDialog(window()))->open(); });
}

void RecipientsForm::addStored(const StoredKey& key) {
    if (key.certificate)
        certificates_->add({*key.certificate});
    else if (key.recipient && std::ranges::count(recipients_, *key.recipient) == 0)
        keys_->appendPlainText(lineOfKey(*key.recipient));
}

void RecipientsForm::addOwnKeysTo(Credentials& credentials) const {
    credentials.ownKeys = ownKeys_;
    credentials.ownCertificates = ownCertificates_;
    for (const StoredKey& key : KeyStore().all()) {
        if (key.isOwn() && key.certificate)
            credentials.ownCertificates.push_back(*key.certificate);
        else if (key.isOwn() && key.recipient)
            credentials.ownKeys.push_back(*key.recipient);
    }
}

const std::vector<Certificate>& RecipientsForm::certificates() const {
    return certificates_->certificates();
}

void RecipientsForm::setRecipients(const std::vector<Recipient>& recipients,
                                   const std::vector<Certificate>& certified) {
    QString lines;
    for (const Recipient& recipient : recipients)
        lines += lineOfKey(recipient) + u'\n';
    keys_->setPlainText(lines);
    keys_->moveCursor(QTextCursor::End);
    certificates_->clear();
    certificates_->add(certified);
}

void RecipientsForm::addFiles(const QStringList& paths) {
    QStringList lines;
    QStringList privateKeys;
    std::vector<Certificate> found;
    try {
        for (const QString& path : paths) {
            const KeyFileKind kind = keyFileKind(path);
            if (kind == KeyFileKind::CertificateKey)
                privateKeys << path;
            else if (kind == KeyFileKind::Certificate || namedLikeCertificate(path))
                found.push_back(Certificate::load(path));
            else
                for (const Recipient& recipient : readRecipients(path))
                    if (std::ranges::count(recipients_, recipient) == 0)
                        lines << lineOfKey(recipient);
        }
    } catch (const Error& error) {
        return hint_->say(tr("Nothing was added. %1").arg(error.message()), Tone::Bad);
    }
    filesRead_ << paths;
    if (!lines.isEmpty())
        keys_->appendPlainText(lines.join(u'\n'));
    certificates_->add(found);
    for (const QString& path : std::as_const(privateKeys))
        addOwnKey(path);
}

void RecipientsForm::addOwnKey(const QString& path) {
    const auto refuse = [this](const Error& error) { hint_->say(error.message(), Tone::Bad); };
    filesRead_ << path;
    if (keyFileKind(path) == KeyFileKind::CertificateKey) {
        const auto load = [this,
                           path](const std::optional<Password>& passphrase) -> Task::Delivery {
            return [this, path, identity = Identity::load(path, passphrase)] {
                addOwnCertificates(path, identity);
            };
        };
        const QString why =
            tr("%1 is locked. Only its certificate is taken from it.").arg(shownName(path));
        connect(new PassphraseDialog(why, load, this), &PassphraseDialog::failed, this, refuse);
    } else if (const auto error =
                   errorFrom([&] { ownKeys_.push_back(Identity::recipientOf(path)); })) {
        refuse(*error);
    } else {
        keys_->appendPlainText(ownKeys_.back().toString());
    }
}

void RecipientsForm::addOwnCertificates(const QString& path, const Identity& identity) {
    std::vector<Certificate> own = identity.certificates();
    if (own.empty())
        return hint_->say(tr("%1 holds a key but no certificate. Add the certificate's file.")
                              .arg(shownName(path)),
                          Tone::Bad);
    // Beside the certificate for encryption, a key file often holds a signing or an expired one.
    const auto unfit = [](const Certificate& one) { return one.objection().has_value(); };
    if (!std::ranges::all_of(own, unfit))
        std::erase_if(own, unfit);
    ownCertificates_.insert(ownCertificates_.end(), own.begin(), own.end());
    certificates_->add(own);
}

// PDFs and folders that are dropped here are left for the tab to take.
void RecipientsForm::dragEnterEvent(QDragEnterEvent* event) {
    for (const QString& path : acceptPaths(*event))
        if (isFolder(path) || path.endsWith(".pdf", Qt::CaseInsensitive))
            event->ignore();
}

void RecipientsForm::dropEvent(QDropEvent* event) {
    addFiles(acceptPaths(*event));
}

void RecipientsForm::setProblem(const QString& text) {
    if (!valid() || !text.isEmpty())
        hint_->say(valid() ? text : mistake_, Tone::Bad);
    else if (!certificates().empty())
        hint_->say(tr("Issuers and revocation are not checked: compare each fingerprint with its "
                      "owner."));
    else if (recipients_.empty())
        hint_->say(tr("Each opens the file with their private key, and needs no password."));
    else
        hint_->say(tr("Recipients: %n.", nullptr, static_cast<int>(recipients_.size())),
                   Tone::Good);
}

void RecipientsForm::parse() {
    recipients_.clear();
    mistake_.clear();
    const QStringList lines = keys_->toPlainText().split(u'\n');
    for (int i = 0; i < lines.size() && valid(); ++i) {
        const QString line = lines[i].trimmed();
        if (line.isEmpty())
            continue;
        try {
            const Recipient recipient = Recipient::parse(line);
            if (std::find(recipients_.begin(), recipients_.end(), recipient) == recipients_.end())
                recipients_.push_back(recipient);
        } catch (const Error& error) {
            mistake_ = tr("Line %1: %2").arg(QString::number(i + 1), error.message());
        }
    }
    const bool onlyCertificates = !certificates().empty() && recipients_.empty() && valid();
    keys_->setVisible(!onlyCertificates);
    emit changed();
}

} // namespace featherlock::gui
