#include "change_dialog.h"

#include "batch/protection_form.h"
#include "batch/recipients_form.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/plain_text.h"
#include "common/save_dialog.h"
#include "part_row.h"

#include <featherlock/paths.h>

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace featherlock::gui {
namespace {

template <class T>
std::vector<T> without(std::vector<T> all, const std::vector<T>& others) {
    std::erase_if(all, [&](const T& one) {
        return std::find(others.begin(), others.end(), one) != others.end();
    });
    return all;
}

template <class T>
std::vector<T> together(std::vector<T> all, const std::vector<T>& more) {
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

QLabel* boldHeading(const QString& text) {
    auto* label = new QLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// Puts a column that scrolls into `row`, and returns it.
QVBoxLayout* addScrollingColumn(QHBoxLayout* row) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(new QWidget);
    row->addWidget(area, 1);
    auto* column = new QVBoxLayout(area->widget());
    column->setContentsMargins(0, 0, sectionGap(area), 0);
    return column;
}

} // namespace

ChangeDialog::ChangeDialog(QString path, OpenDocument document, Credentials opener, QWidget* parent)
    : QDialog(parent), path_(std::move(path)), document_(std::move(document)),
      present_(presentProtection(document_)), opener_(std::move(opener)),
      form_(new ProtectionForm(present_, nullptr)), body_(new QWidget),
      now_(new HintLabel("present")), differences_(new HintLabel("differences")),
      status_(new HintLabel("status")) {
    setWindowTitle(tr("Change password or cipher"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(body_, 1);
    auto* sides = new QHBoxLayout(body_);
    sides->setContentsMargins({});
    sides->setSpacing(sectionGap(this) * 2);
    QVBoxLayout* left = addScrollingColumn(sides);
    left->addWidget(form_);
    left->addStretch();

    QVBoxLayout* right = addScrollingColumn(sides);
    auto* name = new HintLabel("fileName");
    right->addWidget(boldHeading(tr("Now")));
    right->addWidget(name);
    right->addWidget(now_);
    name->say(shownName(path_), Tone::Plain);
    right->addSpacing(sectionGap(this));
    right->addWidget(boldHeading(tr("What will differ")));
    right->addWidget(differences_);
    addPartRow(right, Part::UserPassword, "user", tr("Drop the password"));
    addPartRow(right, Part::OwnerPassword, "owner", tr("Drop the owner password"));
    addPartRow(right, Part::Recipients, "recipients", tr("Drop the recipients"));
    addPartRow(right, Part::UnlistedRecipients, "unlisted", tr("Drop all but those that I add"));
    addPartRow(right, Part::Certificates, "certificates", tr("Drop the certificates"));
    addPartRow(right, Part::MissingCertificates, "missing", tr("Drop those that I do not add"));
    addPartRow(right, Part::SeparatePermissions, "separate", tr("Give all the same permissions"));
    addPartRow(right, Part::UnknownSlots, "unknown", tr("Drop them"));
    right->addStretch();
    auto* copies = new HintLabel("copiesHint");
    right->addWidget(copies);
    copies->say(tr("Copies that others already have still open as they did."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    replace_ = buttons->addButton(tr("Replace the &file"), QDialogButtonBox::AcceptRole);
    replace_->setObjectName("replace");
    saveAsNew_ = buttons->addButton(tr("&Save as a new file…"), QDialogButtonBox::ActionRole);
    saveAsNew_->setObjectName("saveAsNew");
    auto* bottom = new QHBoxLayout;
    column->addLayout(bottom);
    bottom->addWidget(status_, 1);
    bottom->addWidget(buttons);
    replace_->setDefault(true);
    resize(QSize(fontMetrics().averageCharWidth() * 156, fontMetrics().height() * 46)
               .boundedTo(screen()->availableSize() - QSize(0, 48)));

    connect(buttons, &QDialogButtonBox::accepted, this, &ChangeDialog::replace);
    connect(buttons, &QDialogButtonBox::rejected, this, &ChangeDialog::reject);
    connect(saveAsNew_, &QPushButton::clicked, this, [this] { saveAsNew(wanted()); });
    connect(form_, &ProtectionForm::changed, this, &ChangeDialog::refresh);
    connect(form_, &ProtectionForm::submitted, replace_, &QPushButton::click);
    connect(&ticking_, &QTimer::timeout, this, [this] {
        status_->say(tr("Writing and reading back… %1%").arg(writing_.percent()), Tone::Plain);
    });
    form_->setCheck([this] { return previewChange(present_, wanted()).problems; });
    form_->setFocus();
}

ChangeDialog::~ChangeDialog() {
    *stop_ = true;
}

void ChangeDialog::addPartRow(QVBoxLayout* column, Part part, const QByteArray& name,
                              const QString& dropText) {
    PartRow* row = rows_.emplace_back(new PartRow(part, name, dropText));
    column->addWidget(row);
    connect(row, &PartRow::changed, form_, &ProtectionForm::refresh);
    connect(row, &PartRow::passwordGiven, this,
            [this, row](const Password& password) { learn(row, password); });
}

void ChangeDialog::learn(PartRow* row, const Password& password) {
    learning_ = Task(
        Task::Queue::Lengthy,
        [this, row, password, document = document_](Task::Progress& progress) {
            return [this, row, knowing = document.withPassword(password, progress.control())] {
                document_ = knowing;
                present_ = presentProtection(document_);
                row->answer(present_.missing.testFlag(row->part())
                                ? tr("That is the file's other password.")
                                : QString());
                form_->refresh();
            };
        },
        [row](const Error& error) { row->answer(error.message()); });
}

Change ChangeDialog::wanted() const {
    const Protection shown = form_->protection();
    Change change;
    change.cipher = shown.cipher;
    change.envelope = shown.envelope;
    change.mac = shown.mac;
    change.coverNote = shown.coverNote;
    change.userPassword = shown.userPassword;
    change.ownerPassword = shown.ownerPassword;
    if (shown.denied != present_.known.denied)
        change.denied = shown.denied;
    if (!form_->usesOwner())
        change.dropped |= Part::OwnerPassword;
    if (!form_->usesRecipients())
        change.dropped |= Part::Recipients | Part::UnlistedRecipients | Part::Certificates;
    for (const PartRow* row : rows_)
        if (row->dropped())
            change.dropped |= row->part();
    // A new password answers the question anew.
    if (change.userPassword)
        change.dropped.setFlag(Part::UserPassword, false);
    if (change.ownerPassword)
        change.dropped.setFlag(Part::OwnerPassword, false);
    if (!change.dropped.testFlag(Part::Recipients)) {
        change.addRecipients = without(shown.recipients, present_.known.recipients);
        change.removeRecipients = without(present_.known.recipients, shown.recipients);
    }
    if (!change.dropped.testFlag(Part::Certificates)) {
        change.addCertificates = without(shown.certificates, present_.known.certificates);
        change.removeCertificates = without(present_.known.certificates, shown.certificates);
    }
    return change;
}

void ChangeDialog::refresh() {
    const Change change = wanted();
    const ChangePreview preview = previewChange(present_, change);
    now_->say(bulleted(describe(present_)), Tone::Plain);
    if (preview.differences.isEmpty())
        differences_->say(tr("Nothing yet."));
    else
        differences_->say(bulleted(preview.differences), Tone::Plain);
    for (PartRow* row : rows_) {
        QString obstacle;
        for (const ChangePreview::Obstacle& one : preview.obstacles)
            if (one.part == row->part())
                obstacle = one.text;
        // Where keys open the file, it can do without its password.
        const bool spare = row->part() == Part::UserPassword && present_.known.userPassword &&
                           !change.userPassword && !preview.result.recipients.empty();
        row->setObstacle(obstacle, preview.result.certificates.empty());
        row->setVisible(!obstacle.isEmpty() || spare ||
                        (row->dropped() && change.dropped.testFlag(row->part())));
    }

    QString obstacle = form_->obstacle();
    if (const auto refusal = preview.refusal(); refusal && obstacle.isEmpty())
        obstacle = refusal->message();
    // The dialog closes, and the password would go with it.
    if (obstacle.isEmpty() && form_->passwordUnkept())
        obstacle = tr("Copy or save the generated password first.");
    status_->say(obstacle);
    const bool ready = obstacle.isEmpty() && !preview.differences.isEmpty() && !writing_.running();
    replace_->setEnabled(ready);
    saveAsNew_->setEnabled(ready);
}

void ChangeDialog::keyPressEvent(QKeyEvent* event) {
    // Return in a field has that field's own meaning, and must not also press the default button.
    if (!qobject_cast<QLineEdit*>(focusWidget()) ||
        (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QDialog::keyPressEvent(event);
}

void ChangeDialog::replace() {
    Change request = wanted();
    request.acceptLockOut = true;
    const RecipientsForm& shown = form_->recipients();
    if (!onlyOthersCanOpen(previewChange(present_, request).result,
                           together(shown.ownKeys(), present_.ownKeys),
                           together(shown.ownCertificates(), present_.ownCertificates)))
        return write(request, {});
    ask(this, tr("Lock yourself out?"),
        tr("The file will have no password, and none of its keys is known to be yours. Once it "
           "is replaced, you may not be able to open it."),
        tr("&Replace it all the same"), [this, request] { write(request, {}); })
        ->setObjectName("lockOutQuestion");
}

void ChangeDialog::saveAsNew(const Change& request) {
    const qsizetype suffix = path_.size() - path_.lastIndexOf(u'.');
    const QString stem = suffix <= 5 ? path_.chopped(suffix) : path_;
    chooseSavePath(this, tr("Save as a new file"), stem + tr(" (changed)") + ".pdf",
                   [this, request](const QString& output) { write(request, output); });
}

void ChangeDialog::write(const Change& request, const QString& output) {
    const Protection result = previewChange(present_, request).result;
    Credentials opening;
    opening.password = result.ownerPassword ? result.ownerPassword : result.userPassword;
    if (!opening.password)
        opening.identities = opener_.identities;
    *stop_ = false;
    writing_ = Task(
        Task::Queue::Lengthy,
        [this, request, output, opening, taken = pathExists(output), document = document_,
         stop = stop_](Task::Progress& progress) {
            Control control = progress.control();
            control.cancel = stop.get();
            return [this, output, opening,
                    outcome = change(document, request, output, taken, control)] {
                accept();
                emit written(output.isEmpty() ? path_ : output, opening, outcome.notices);
            };
        },
        [this, request](const Error& error) { notWritten(request, error); });
    body_->setEnabled(false);
    refresh();
    ticking_.start(100);
}

void ChangeDialog::notWritten(Change request, const Error& error) {
    ticking_.stop();
    body_->setEnabled(true);
    refresh();
    status_->say(error.message(), Tone::Bad);
    if (error.cause() != Cause::Signed)
        return;
    request.breakSignatures = true;
    ask(this, tr("Signed PDF"),
        tr("This change would break the document's signature, so the file is not replaced. A new "
           "file can be saved without a valid signature."),
        tr("&Save a new file…"), [this, request] { saveAsNew(request); })
        ->setObjectName("signedQuestion");
}

void ChangeDialog::reject() {
    if (writing_.running())
        *stop_ = true;
    else
        QDialog::reject();
}

} // namespace featherlock::gui
