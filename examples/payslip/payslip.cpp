// Draws a payslip with PoDoFo, saves it under ASCON, and loads it again.
#include <featherlock/podofo.h>

#include <iostream>

namespace {

void drawPayslip(PoDoFo::PdfMemDocument& document) {
    document.GetInfo()->SetTitle("Payslip for March");
    PoDoFo::PdfPainter painter;
    painter.SetPage(document.CreatePage(PoDoFo::PdfRect(0, 0, 595, 842)));
    painter.SetFont(document.CreateFont("Helvetica"));
    painter.DrawText(72, 760, "Payslip for March");
    double y = 740;
    for (const auto& [item, amount] :
         {std::pair{"Gross pay", "3,200.00"}, {"Tax", "-640.00"}, {"Net pay", "2,560.00"}}) {
        y -= 20;
        painter.DrawText(72, y, item);
        painter.DrawTextAligned(72, y, 250, amount, PoDoFo::ePdfAlignment_Right);
    }
    painter.FinishPage();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: payslip OUTPUT.pdf PASSWORD-FILE\n";
        return 2;
    }
    PoDoFo::PdfError::EnableDebug(false); // Or PoDoFo prints the trailer of each file it loads.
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
        std::cout << loaded.GetInfo()->GetTitle().GetStringUtf8() << ", " << loaded.GetPageCount()
                  << " page\n";
    } catch (const featherlock::Error& error) {
        std::cerr << error.what() << '\n';
        return error.exitStatus();
    }
}
