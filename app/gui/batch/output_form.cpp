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
      setting_(direction == Direction::Encrypt ? "encrypt/outputFolder" : "decrypt/outputFolder") {
    auto* warning = new HintLabel("removeHint");
    auto* column = flushColumn(this);
    addCaptioned(column, tr("&Save results"), place_);
    column->addWidget(remove_);
    column->addWidget(warning);
    remove_->setObjectName("removeOriginals");
    place_->setObjectName("place");
    place_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    place_->addItems({tr("Beside each original"), tr("In another folder…")});
    if (const QString last = QSettings().value(setting_).toString(); QFileInfo(last).isDir())
        offerFolder(last);

    connect(place_, &QComboBox::activated, this, [this](int index) {
        if (index < place_->count() - 1) {
            placeInUse_ = index;
            QSettings().setValue(setting_, folder());
            return;
        }
        place_->setCurrentIndex(placeInUse_);
        choosePaths(this, Choice::OutputFolder, [this](const QStringList& paths) {
            offerFolder(paths.first());
            QSettings().setValue(setting_, folder());
        });
    });
    connect(remove_, &QCheckBox::toggled, warning, [warning](bool on) {
        warning->say(on ? tr("Each is deleted for good, once its result has been saved, read back "
                             "and verified.")
                        : QString(),
                     Tone::Warning);
    });
}

QString OutputForm::folder() const {
    return place_->currentData().toString();
}

bool OutputForm::removeOriginals() const {
    return remove_->isChecked();
}

void OutputForm::keepOriginals() {
    remove_->setChecked(false);
}

void OutputForm::offerFolder(const QString& folder) {
    placeInUse_ = 1;
    if (place_->count() > 2)
        place_->removeItem(placeInUse_);
    const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(folder), Qt::ElideLeft,
                                                   fontMetrics().averageCharWidth() * 38);
    place_->insertItem(placeInUse_, tr("In %1").arg(shown), folder);
    place_->setCurrentIndex(placeInUse_);
}

} // namespace featherlock::gui
