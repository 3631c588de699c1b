#include "benchmark/answer_view.h"

#include "widgets/form_layout.h"
#include "widgets/plain_text.h"

namespace featherlock::gui {

QFont headlineFont(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 1.35);
    font.setBold(true);
    return font;
}

AnswerView::AnswerView(QWidget* parent) : QWidget(parent), headline_(plainLabel("summary")) {
    headline_->setFont(headlineFont(font()));
    headline_->setWordWrap(true);
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    headline_->setFocusPolicy(Qt::StrongFocus);
    QVBoxLayout* column = flushColumn(this);
    column->setSpacing(sectionGap(this));
    column->addWidget(headline_);
}

void AnswerView::setAnswer(const bench::Answer& answer) {
    delete points_;
    points_ = new QWidget;
    auto* grid = new QGridLayout(points_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(3 * sectionGap(this));
    grid->setVerticalSpacing(2);
    QFont bold = font();
    bold.setBold(true);
    QStringList spoken;
    int column = 0;
    for (const bench::Answer::Point& point : answer.points) {
        QLabel* title = plainLabel("pointTitle", point.title);
        title->setFont(bold);
        QLabel* text = plainLabel("point", point.text);
        text->setWordWrap(true);
        text->setAlignment(Qt::AlignTop);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(title, 0, column);
        grid->addWidget(text, 1, column);
        grid->setColumnStretch(column++, 1);
        spoken << tr("%1: %2").arg(point.title, point.text);
    }
    layout()->addWidget(points_);
    headline_->setText(answer.headline.join(u'\n'));
    headline_->setAccessibleDescription(spoken.join(u' '));
}

} // namespace featherlock::gui
