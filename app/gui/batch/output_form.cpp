#include "output_form.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "common/hint_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QSettings>

namespace featherlock::gui {

OutputForm::OutputForm(Direction direction, QWidget* parent)
    : QWidget(parent), place_(new QComboBox), remove_(new QCheckBox(tr("Re&move the originals"))),
      warning_(new HintLabel("removeHint")),
      keepTimes_(new QCheckBox(tr("Keep each file's mo&dification time"))),
      group_(direction == Direction::Encrypt ? "encrypt/" : "decrypt/") {
    auto* column = flushColumn(this);
    auto* caption = new QLabel(tr("&Save results"));
    caption->setBuddy(place_);
    place_->setAccessibleName(tr("Save results"));
    auto* grid = new QGridLayout;
    column->addSpacing(sectionGap(this));
    column->addLayout(grid);
    grid->addWidget(caption, 0, 0);
    grid->addWidget(place_, 0, 1, 1, 2);
    grid->addWidget(remove_, 1, 1);
    grid->addWidget(keepTimes_, 1, 2);
    grid->addWidget(warning_, 2, 1, 1, 3);
    grid->setColumnStretch(3, 1);
    keepRoom(remove_);
    warning_->reserveLines(1);
    remove_->setObjectName("removeOriginals");
    keepTimes_->setObjectName("keepTimes");
    keepTimes_->setChecked(QSettings().value(group_ + "keepTimes").toBool());
    place_->setObjectName("place");
    place_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    place_->addItems(
        {tr("Beside each original"), tr("In another folder…"), tr("In place of each original")});
    if (const QString last = QSettings().value(group_ + "outputFolder").toString();
        QFileInfo(last).isDir())
        offerFolder(last);

    connect(place_, &QComboBox::activated, this, &OutputForm::choosePlace);
    connect(place_, &QComboBox::currentIndexChanged, this, &OutputForm::refresh);
    connect(remove_, &QCheckBox::toggled, this, &OutputForm::refresh);
    connect(keepTimes_, &QCheckBox::toggled, this,
            [this](bool on) { QSettings().setValue(group_ + "keepTimes", on); });
}

BatchOrder OutputForm::order() const {
    return {.outputFolder = place_->currentData().toString(),
            .removeOriginals = remove_->isChecked(),
            .inPlace = inPlace(),
            .keepTimes = keepTimes_->isChecked()};
}

bool OutputForm::inPlace() const {
    return place_->currentIndex() == place_->count() - 1;
}

void OutputForm::keepOriginals() {
    remove_->setChecked(false);
    place_->setCurrentIndex(placeForCopies_);
}

void OutputForm::choosePlace(int index) {
    if (inPlace())
        return;
    if (index < place_->count() - 2) {
        placeForCopies_ = index;
        QSettings().setValue(group_ + "outputFolder", place_->currentData().toString());
        return;
    }
    place_->setCurrentIndex(placeForCopies_);
    choosePaths(this, Choice::OutputFolder, [this](const QStringList& paths) {
        offerFolder(paths.first());
        QSettings().setValue(group_ + "outputFolder", paths.first());
    });
}

void OutputForm::offerFolder(const QString& folder) {
    placeForCopies_ = 1;
    if (place_->count() > 3)
        place_->removeItem(placeForCopies_);
    const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(folder), Qt::ElideLeft,
                                                   fontMetrics().averageCharWidth() * 38);
    place_->insertItem(placeForCopies_, tr("In %1").arg(shown), folder);
    place_->setCurrentIndex(placeForCopies_);
}

void OutputForm::refresh() {
    remove_->setVisible(!inPlace());
    if (inPlace())
        remove_->setChecked(false);
    warning_->say(inPlace() ? tr("Each is replaced for good, under its own name, once its result "
                                 "has been saved, read back and verified.")
                  : remove_->isChecked()
                      ? tr("Each is deleted for good, once its result has been saved, read back "
                           "and verified.")
                      : QString(),
                  Tone::Warning);
}

} // namespace featherlock::gui
