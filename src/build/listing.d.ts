declare module '*?listing' {
  const listing: import('../core/listing.ts').Listing;
  export default listing;
}
