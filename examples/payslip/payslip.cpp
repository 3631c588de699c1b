// Draws a payslip with PoDoFo, saves it under ASCON, and loads it again.
#include <featherlock/podofo.h>

#include <iostream>

namespace {

constexpr std::pair<const char*, const char*> rows[] = {
    {"Gross pay", "3,200.00"}, {"Tax", "-640.00"}, {"Net pay", "2,560.00"}};

#if PODOFO_VERSION_MAJOR >= 1

void drawPayslip(PoDoFo::PdfMemDocument& document) {
    document.GetMetadata().SetTitle(PoDoFo::PdfString("Payslip for March"));
    PoDoFo::PdfPainter painter;
    painter.SetCanvas(document.GetPages().CreatePage(PoDoFo::PdfPageSize::A4));
    painter.TextState.SetFont(
        document.GetFonts().GetStandard14Font(PoDoFo::PdfStandard14FontType::Helvetica), 12);
    painter.DrawText("Payslip for March", 72, 760);
    double y = 740;
    for (const auto& [item, amount] : rows) {
        y -= 20;
        painter.DrawText(item, 72, y);
        painter.DrawTextAligned(amount, 72, y, 250, PoDoFo::PdfHorizontalAlignment::Right);
    }
    painter.FinishDrawing();
}

void describe(PoDoFo::PdfMemDocument& document) {
    std::cout << document.GetMetadata().GetTitle()->GetString() << ", "
              << document.GetPages().GetCount() << " page\n";
}

#else // PoDoFo 0.9.8

void drawPayslip(PoDoFo::PdfMemDocument& document) {
    document.GetInfo()->SetTitle("Payslip for March");
    PoDoFo::PdfPainter painter;
    painter.SetPage(document.CreatePage(PoDoFo::PdfRect(0, 0, 595, 842)));
    painter.SetFont(document.CreateFont("Helvetica"));
    painter.DrawText(72, 760, "Payslip for March");
    double y = 740;
    for (const auto& [item, amount] : rows) {
        y -= 20;
        painter.DrawText(72, y, item);
        painter.DrawTextAligned(72, y, 250, amount, PoDoFo::ePdfAlignment_Right);
    }
    painter.FinishPage();
}

void describe(PoDoFo::PdfMemDocument& document) {
    std::cout << document.GetInfo()->GetTitle().GetStringUtf8() << ", " << document.GetPageCount()
              << " page\n";
}

#endif

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: payslip OUTPUT.pdf PASSWORD-FILE\n";
        return 2;
    }
#if PODOFO_VERSION_MAJOR == 0
    PoDoFo::PdfError::EnableDebug(false); // Or PoDoFo prints the trailer of each file it loads.
#endif
    try {
        const QString path = QString::fromLocal8Bit(argv[1]);
        const auto password = featherlock::Password::newFromFile(QString::fromLocal8Bit(argv[2]));

        PoDoFo::PdfMemDocument drawn;
        drawPayslip(drawn);
        featherlock::Protection protection;
        protection.cipher = featherlock::Cipher::Ascon;
        protection.userPassword = password;
        featherlock::save(drawn, path, protection);

        PoDoFo::PdfMemDocument loaded;
        featherlock::Credentials credentials;
        credentials.password = password;
        featherlock::load(loaded, path, credentials);
        describe(loaded);
    } catch (const featherlock::Error& error) {
        std::cerr << error.what() << '\n';
        return error.exitStatus();
    }
}
