/** Marks the sides on which a table has more to show. As an element, it works in a copy from another page too. */
customElements.define(
  'table-frame',
  class extends HTMLElement {
    connectedCallback(): void {
      const scroller = this.firstElementChild;
      if (!scroller) return;
      const mark = (): void => {
        const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = scroller;
        this.classList.toggle('more-left', scrollLeft > 1);
        this.classList.toggle('more-right', scrollWidth - scroller.clientWidth - scrollLeft > 1);
        this.classList.toggle('more-below', scrollHeight - scroller.clientHeight - scrollTop > 1);
      };
      scroller.addEventListener('scroll', mark);
      const sizes = new ResizeObserver(mark);
      for (const each of [scroller, ...scroller.children]) sizes.observe(each);
    }
  },
);

export {};
