// Headers, labels, markers and types in other languages.
import { expect, test } from "vitest";
import { lines, outline, propertyOf, table } from "./reading.js";

test.each([
  ["请求参数", "参数名 | 类型 | 是否必填 | 说明", "字符串 | 是", "整数数组 | 否", "返回参数说明"],
  ["リクエストボディ", "項目名 | 型 | 必須 | 説明", "文字列 | はい", "整数の配列 | いいえ", "レスポンス"],
  ["요청 파라미터", "이름 | 타입 | 필수 여부 | 설명", "문자열 | 필수", "정수 배열 | 선택", "응답"],
  ["Параметры запроса", "Параметр | Тип | Обязательный | Описание", "строка | Да", "массив чисел | Нет", "Ответ"],
  [
    "Anfrageparameter",
    "Feld | Typ | Pflichtfeld | Beschreibung",
    "Zeichenkette | ja",
    "Liste von Ganzzahl | nein",
    "Antwort",
  ],
  [
    "Corps de la requête",
    "Nom du champ | Type | Obligatoire | Description",
    "chaîne | Oui",
    "tableau d'entiers | Non",
    "Réponse",
  ],
  [
    "Cuerpo de la solicitud",
    "Campo | Tipo | Requerido | Descripción",
    "cadena | Sí",
    "lista de enteros | No",
    "Respuesta",
  ],
  [
    "Corpo da requisição",
    "Campo | Tipo | Obrigatório | Descrição",
    "texto | Sim",
    "lista de inteiros | Não",
    "Resposta",
  ],
])("%s", (request, header, id, sizes, response) => {
  const page = lines(
    "## Add",
    "POST /tins",
    `### ${request}`,
    table(header, `id | ${id} | Text.`, `sizes | ${sizes} | Text.`),
    `### ${response}`,
    "- `id` (string)",
  );
  expect(outline(page)).toEqual([
    "Add { id!: string; sizes?: number[] }",
    "Add.Response { id: string }",
    expect.stringMatching(/^POST \/tins, body ~?@Add, 200 @Add\.Response$/),
  ]);
  expect(propertyOf(page, "id")?.description.summary).toBe("Text.");
});

test.each([
  ["必填。罐子的编号。", true],
  ["**[必須]** 缶が工場から戻ったときの番号。", true],
  ["Номер (обязательный).", true],
  ["(可选) 编号。", false],
  ["必填，当 type 为 1 时。", undefined],
  ["(obrigatório) Número. Não é obrigatório para latas novas.", false],
])("the description %j", (text, required) => {
  const page = lines("## Tin", table("Field | Type | Description", `id | string | ${text}`));
  expect(propertyOf(page, "id")?.required?.value).toBe(required);
});

test("a heading that is not in Latin letters gives way to its route, or to a Latin name in it", () => {
  const fields = table("字段 | 类型", "id | string");
  expect(outline(lines("## 添加罐子", "POST /tins", fields))[0]).toBe("PostTins { id: string }");
  expect(outline(lines("## 罐子对象（Tin）", fields))).toEqual(["Tin { id: string }"]);
});
