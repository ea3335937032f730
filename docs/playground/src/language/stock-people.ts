import type { Gender } from 'mafia-engine';
import type { Language } from './languages';

/** A woman, then a man, and so on. */
const NAMES: Record<Language, string> = {
  en: `Anna Boris Vera Gleb Dasha Egor Zhanna Zakhar Irina Kirill Lena Maxim Nina Oleg Polina Roman Sonya Timur Ulyana
    Fyodor Yulia Yakov Alisa Artyom Varya Vadim Galya Denis Eva Igor Zoya Kostya Katya Lev Masha Mark Nadya Nikita Olga
    Pavel Rita Ruslan Sveta Semyon Tanya Stepan Yana Filipp Lida Yuri Kira Anton Mila Viktor Inna Grisha Dina Ilya Asya
    Matvei`,
  ru: `Анна Борис Вера Глеб Даша Егор Жанна Захар Ирина Кирилл Лена Максим Нина Олег Полина Роман Соня Тимур Ульяна
    Фёдор Юлия Яков Алиса Артём Варя Вадим Галя Денис Ева Игорь Зоя Костя Катя Лев Маша Марк Надя Никита Ольга
    Павел Рита Руслан Света Семён Таня Степан Яна Филипп Лида Юрий Кира Антон Мила Виктор Инна Гриша Дина Илья Ася
    Матвей`,
};

const namesIn = (language: Language) => NAMES[language].split(/\s+/);

export const STOCK_SIZE = namesIn('en').length;

/** Who takes a seat that the host left unnamed. */
export function stockPerson(index: number, language: Language): { name: string; gender: Gender } {
  return { name: namesIn(language)[index] ?? `${index + 1}`, gender: index % 2 === 0 ? 'female' : 'male' };
}
