"""Making workbooks to feed to the program: from rows, by LibreOffice, or from raw XML."""
import csv
import io
import subprocess
import zipfile
from xml.sax.saxutils import escape, quoteattr

import openpyxl

KINDS = ["csv", "xlsx", "ods"]


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_part(workbook, name, change):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    return zipped({**parts, name: change(parts[name])})


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods_of(tables):
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
                      for name in ("office", "table", "text"))
    return zipped({"content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
                                  "</office:spreadsheet></office:body></office:document-content>"})


def ods(**sheets):
    def cell(value):
        kind = f' office:value-type="float" office:value="{value}"' if isinstance(value, (int, float)) else ""
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
        return f"<table:table-cell{kind}>{'' if value is None else lines}</table:table-cell>"

    return ods_of("".join(f"<table:table table:name={quoteattr(name)}>"
                          + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
                          + "</table:table>" for name, rows in sheets.items()))


def saved_as(kind, rows):
    if kind != "csv":
        return {"xlsx": xlsx, "ods": ods}[kind](Sheet1=rows)
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def by_libreoffice(folder, kind, *files):
    """Opens these UTF-8 CSV files and saves each in `folder` as another kind."""
    subprocess.run(["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless",
                    "--infilter=CSV:44,34,76", "--convert-to", kind, "--outdir", folder, *files],
                   check=True, capture_output=True, timeout=300)
