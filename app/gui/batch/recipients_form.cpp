#include "recipients_form.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "key_dialog.h"

#include <featherlock/error.h>
#include <featherlock/paths.h>
#include <featherlock/recipients_file.h>

#include <QDragEnterEvent>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace featherlock::gui {
namespace {

QString lineOfKey(const Recipient& recipient) {
    const QString name = recipient.name.simplified();
    return (name.isEmpty() ? name : name + u'=') + recipient.toString();
}

} // namespace

RecipientsForm::RecipientsForm(QWidget* parent)
    : QWidget(parent), keys_(new QPlainTextEdit), hint_(new HintLabel("recipientsHint")) {
    keys_->setObjectName("recipients");
    keys_->setAccessibleName(tr("Recipients' public keys"));
    keys_->setPlaceholderText(tr("Paste public keys, one on each line, as KEY or NAME=KEY"));
    keys_->setTabChangesFocus(true);
    keys_->setWordWrapMode(QTextOption::WrapAnywhere);
    keys_->setFixedHeight(fontMetrics().lineSpacing() * 5);
    keys_->setAcceptDrops(false);
    setAcceptDrops(true);
    auto* fromFile = new QPushButton(tr("Add from a file…"));
    fromFile->setObjectName("addRecipients");
    fromFile->setToolTip(tr("A text file with a public key on each line"));
    auto* ownKey = new QPushButton(tr("Add my own key…"));
    ownKey->setObjectName("addOwnKey");
    auto* makeKey = new QPushButton(tr("Make a key pair…"));
    makeKey->setObjectName("makeKey");

    auto* column = flushColumn(this);
    column->addWidget(keys_);
    column->addWidget(hint_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(fromFile);
    row->addWidget(ownKey);
    row->addWidget(makeKey);
    row->addStretch();
    setFocusProxy(keys_);

    connect(keys_, &QPlainTextEdit::textChanged, this, &RecipientsForm::parse);
    connect(fromFile, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::Recipients,
                    [this](const QStringList& paths) { addFiles(paths); });
    });
    connect(ownKey, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::KeyFile, [this](const QStringList& paths) {
            try {
                ownKeys_.push_back(Identity::recipientOf(paths.first()));
                keys_->appendPlainText(ownKeys_.back().toString());
            } catch (const Error& error) {
                hint_->say(error.message(), Tone::Bad);
            }
        });
    });
    connect(makeKey, &QPushButton::clicked, this, [this] {
        auto* dialog = new KeyDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void RecipientsForm::setRecipients(const std::vector<Recipient>& recipients) {
    QString lines;
    for (const Recipient& recipient : recipients)
        lines += lineOfKey(recipient) + u'\n';
    keys_->setPlainText(lines);
    keys_->moveCursor(QTextCursor::End);
}

void RecipientsForm::addFiles(const QStringList& paths) {
    QStringList lines;
    try {
        for (const QString& path : paths)
            for (const Recipient& recipient : readRecipients(path))
                if (std::find(recipients_.begin(), recipients_.end(), recipient) ==
                    recipients_.end())
                    lines << lineOfKey(recipient);
    } catch (const Error& error) {
        return hint_->say(tr("Nothing was added. %1").arg(error.message()), Tone::Bad);
    }
    if (lines.isEmpty())
        emit changed();
    else
        keys_->appendPlainText(lines.join(u'\n'));
}

// Documents that are let go here are meant for the tab.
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
    else if (recipients_.empty())
        hint_->say(tr("Each opens the file with their private key, and needs no password."));
    else
        hint_->say(recipients_.size() == 1 ? tr("1 recipient.")
                                           : tr("%1 recipients.").arg(recipients_.size()),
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
    emit changed();
}

} // namespace featherlock::gui
