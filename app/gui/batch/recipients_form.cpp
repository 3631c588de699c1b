#include "recipients_form.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "key_dialog.h"

#include <featherlock/error.h>

#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace featherlock::gui {

RecipientsForm::RecipientsForm(QWidget* parent)
    : QWidget(parent), keys_(new QPlainTextEdit), hint_(new HintLabel("recipientsHint")) {
    keys_->setObjectName("recipients");
    keys_->setAccessibleName(tr("Recipients' public keys"));
    keys_->setPlaceholderText(tr("Paste public keys, one on each line, as KEY or NAME=KEY"));
    keys_->setTabChangesFocus(true);
    keys_->setWordWrapMode(QTextOption::WrapAnywhere);
    keys_->setFixedHeight(fontMetrics().lineSpacing() * 5);
    auto* fromFile = new QPushButton(tr("Add my own key…"));
    fromFile->setObjectName("addOwnKey");
    auto* makeKey = new QPushButton(tr("Make a key pair…"));
    makeKey->setObjectName("makeKey");

    auto* column = flushColumn(this);
    column->addWidget(keys_);
    column->addWidget(hint_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(fromFile);
    row->addWidget(makeKey);
    row->addStretch();
    setFocusProxy(keys_);

    connect(keys_, &QPlainTextEdit::textChanged, this, &RecipientsForm::parse);
    connect(fromFile, &QPushButton::clicked, this, [this] {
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
    for (const Recipient& recipient : recipients) {
        if (const QString name = recipient.name.simplified(); !name.isEmpty())
            lines += name + u'=';
        lines += recipient.toString() + u'\n';
    }
    keys_->setPlainText(lines);
    keys_->moveCursor(QTextCursor::End);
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
