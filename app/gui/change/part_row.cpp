#include "part_row.h"

#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/password_field.h"

#include <QCheckBox>
#include <QPushButton>

namespace featherlock::gui {

PartRow::PartRow(Part part, const QByteArray& name, const QString& dropText)
    : part_(part), text_(new HintLabel(name + "Obstacle")), drop_(new QCheckBox(dropText)) {
    auto* column = flushColumn(this);
    column->addSpacing(sectionGap(this));
    column->addWidget(text_);
    if (part == Part::UserPassword || part == Part::OwnerPassword) {
        question_ = new QWidget;
        field_ = new PasswordField;
        problem_ = new HintLabel(name + "Problem");
        auto* keep = new QPushButton(tr("Keep it"));
        field_->setObjectName(name + "Present");
        keep->setObjectName(name + "Keep");
        keep->setAutoDefault(false);
        auto* asking = flushColumn(question_);
        addCaptioned(asking, tr("That password, as it is now"), field_, keep);
        asking->addWidget(problem_);
        column->addWidget(question_);
        connect(field_, &QLineEdit::returnPressed, keep, &QPushButton::click);
        connect(keep, &QPushButton::clicked, this, [this] {
            if (field_->text().isEmpty())
                return;
            problem_->say(tr("Checking…"));
            emit passwordGiven(field_->password());
        });
    }
    column->addWidget(drop_);
    drop_->setObjectName(name + "Drop");
    connect(drop_, &QCheckBox::toggled, this, &PartRow::changed);
}

bool PartRow::dropped() const {
    return drop_->isChecked();
}

void PartRow::setObstacle(const QString& text, bool mayBeKept) {
    text_->say(text, Tone::Warning);
    if (question_)
        question_->setVisible(!text.isEmpty() && mayBeKept);
}

void PartRow::answer(const QString& problem) {
    problem_->say(problem, Tone::Bad);
    if (problem.isEmpty())
        field_->clear();
    else
        field_->selectAll();
}

} // namespace featherlock::gui
