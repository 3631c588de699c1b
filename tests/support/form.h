#pragma once

#include <QStringList>

/// Two pages of 400 by 500 points. The first has the line "Application" at (50, 450), and boxes
/// from x = 150 at these heights:
///
///     400 name (text, at most 40)   360 agree (check box)   320 size (radio: S, and L at x = 200)
///     280 town (drop-down)          200 fruit (list)        120 remarks (lines)
///      80 fixed (read-only)          40 code (comb of 4)
///
/// The second page shows `name` again.
struct SampleForm {
    QByteArray pageEntries = {};
    QByteArray formEntries = {};

    QByteArray bytes() const;
};

/// What a program prints. The test fails unless it ends well.
QString outputOf(const QString& program, const QStringList& arguments);
